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
    /** Words of letters and digits, with one space or hyphen between each two. */
    private static final String PLAIN_NAME = "[\\p{L}\\p{N}]+([ -][\\p{L}\\p{N}]+)*";
    private static final int MOST_POINTS = 10_000;

    public HandPart {
        rubric = List.copyOf(rubric);
    }

    /** The parts under {@code by-hand}. Their names head the columns of the marks, so no two may be alike. */
    static List<HandPart> allIn(YamlValue root) {
        Set<String> columns = new HashSet<>(Set.of("student", "name", "comment"));
        List<HandPart> parts = new ArrayList<>();
        for (YamlValue item : root.itemsOf("by-hand")) {
            item.withKeys("name", "points", "rubric");
            YamlValue name = item.get("name");
            if (!name.text().matches(PLAIN_NAME)) {
                throw name.mistake("a part's name may have only letters, digits, spaces and hyphens.");
            }
            if (!columns.add(name.text().toLowerCase(Locale.ROOT))) {
                throw name.mistake("the sheet of marks already has a column called " + name.text() + ".");
            }
            double points = item.get("points").number(0, MOST_POINTS);
            parts.add(new HandPart(name.text(), points, rubricOf(item)));
        }
        return parts;
    }

    /** A rubric may be written as one text of several lines, or as a list. */
    private static List<String> rubricOf(YamlValue part) {
        List<String> rubric = new ArrayList<>();
        for (YamlValue entry : part.oneOrMoreOf("rubric")) {
            rubric.addAll(entry.text().lines().filter(line -> !line.isBlank()).toList());
        }
        return rubric;
    }
}
