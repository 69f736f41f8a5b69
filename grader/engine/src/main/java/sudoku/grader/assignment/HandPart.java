package sudoku.grader.assignment;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import sudoku.common.files.YamlValue;

/**
 * A part of an assignment that the instructor marks by hand, such as a written report.
 *
 * @param rubric what earns its points, a line for each thing; students see it with their mark
 */
public record HandPart(String name, double points, List<String> rubric) {
    public HandPart {
        rubric = List.copyOf(rubric);
    }

    /** The parts under {@code by-hand}. Their names head the columns of the marks, so no two may be alike. */
    static List<HandPart> allIn(YamlValue root) {
        Set<String> names = new HashSet<>(Set.of("student", "name", "comment"));
        List<HandPart> parts = new ArrayList<>();
        for (YamlValue item : root.itemsOf("by-hand")) {
            YamlValue name = item.withKeys("name", "points", "rubric").get("name");
            if (!name.text().matches("[\\p{L}\\p{N}]+([ -][\\p{L}\\p{N}]+)*")) {
                throw name.mistake("a part's name may have only letters, digits, spaces and hyphens.");
            }
            if (!names.add(name.text().toLowerCase(Locale.ROOT))) {
                throw name.mistake("the sheet of marks already has a column called " + name.text() + ".");
            }
            parts.add(new HandPart(name.text(), item.get("points").number(0, 10_000), item.find("rubric").stream()
                    .flatMap(rubric -> rubric.oneOrMore().stream()).flatMap(lines -> lines.text().lines())
                    .filter(line -> !line.isBlank()).toList()));
        }
        return parts;
    }
}
