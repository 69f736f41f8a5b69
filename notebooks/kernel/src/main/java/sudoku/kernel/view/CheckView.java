package sudoku.kernel.view;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import sudoku.draw.Gallery;
import sudoku.runtime.check.CheckResult;

/** The view of a check's result. Its status shows in a sign and in words, as well as in a colour. */
public final class CheckView {
    private record Badge(String sign, String colour) { }

    private record Card(Badge badge, String headline, List<CheckResult.Line> lines, List<String> boards,
            String printed) { }

    private CheckView() {
    }

    /** The result, with its boards. */
    public static View of(CheckResult result) {
        Badge badge = switch (result.standing()) {
            case NOT_ATTEMPTED -> new Badge("○", "#8a8a8a");
            case PASSED -> new Badge("✓", "#2e9b47");
            case FAILED -> new Badge("✗", "#e0452c");
        };
        List<Gallery> boards = Stream.of(result.comparison(), result.pictures()).filter(row -> !row.isEmpty())
                .map(Gallery::new).toList();
        Card card = new Card(badge, result.headline(), result.lines(), boards.stream().map(Images::of).toList(),
                result.printed());

        StringJoiner text = new StringJoiner("\n").add(result.headline());
        result.lines().forEach(line -> text.add(line.label() + ": " + line.text()));
        boards.forEach(gallery -> text.add(gallery.toText()));
        if (!result.printed().isEmpty()) {
            text.add("It printed:").add(result.printed());
        }
        return new View(Views.TEMPLATES.fill("check", card), Optional.empty(), text.toString());
    }
}
