package sudoku.grader.report;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import sudoku.grader.grade.Finding;

/** {@link Feedback} for a terminal. */
final class FeedbackText {
    private static final int WIDTH = 100;

    private final StringJoiner text = new StringJoiner("\n");

    private FeedbackText() {
    }

    static String of(Feedback feedback) {
        FeedbackText out = new FeedbackText();
        out.text.add("Score: " + feedback.score() + " (" + feedback.title() + ")");
        feedback.remarks().forEach(out.text::add);
        feedback.fixes().forEach(out::fix);
        if (feedback.fixes().isEmpty()) {
            out.text.add(feedback.marks().isEmpty() ? "Nothing to fix." : "Nothing to fix in the code.");
        }
        feedback.marks().forEach(out::part);
        out.rows(feedback.rows());
        for (Feedback.PrintedText printout : feedback.printouts()) {
            out.text.add("").add("It printed, on " + printout.puzzle() + ":");
            printout.text().lines().forEach(line -> out.text.add("  | " + line));
        }
        if (!feedback.repairs().isEmpty()) {
            out.text.add("").add("Mended before grading:");
            feedback.repairs().forEach(repair -> out.text.add("  " + repair));
        }
        return out.text.toString();
    }

    private void fix(Feedback.Fix fix) {
        text.add("").add((fix.first() ? "First thing to fix: " : "Then: ") + fix.title()
                + (fix.about().isEmpty() ? "" : " (" + fix.about() + ")"));
        paragraph(fix.text());
        for (Finding.Excerpt line : fix.code()) {
            text.add(("    " + line.where() + ":  " + line.code()).stripTrailing());
            if (!line.remark().isEmpty()) {
                text.add("      " + line.remark());
            }
        }
        if (fix.first()) {
            if (!fix.puzzle().isEmpty()) {
                puzzle(fix);
                if (!fix.grid().isEmpty()) {
                    text.add("  Your answer:");
                }
            }
            fix.grid().lines().forEach(line -> text.add("    " + line));
        }
        if (!fix.advice().isEmpty()) {
            paragraph("Hint: " + fix.advice());
        }
    }

    private void part(Feedback.MarkedPart part) {
        text.add("").add("Marked by hand: " + part.name() + ", " + part.mark());
        part.comment().lines().forEach(this::paragraph);
        part.rubric().forEach(line -> text.add("  Rubric: " + line));
    }

    private void puzzle(Feedback.Fix fix) {
        if (fix.hasLongPuzzle()) {
            text.add("  The puzzle is in the folder puzzles/ of the project that course start makes.");
        } else {
            text.add("  The puzzle:");
            fix.puzzle().lines().forEach(line -> text.add("    " + line));
        }
    }

    /** Each sentence that would not fit starts a line, so that none is broken. */
    private void paragraph(String words) {
        String line = " ";
        for (String sentence : words.split("(?<=\\.) (?=[A-Z])")) {
            if (line.length() > 1 && line.length() + sentence.length() >= WIDTH) {
                text.add(line);
                line = " ";
            }
            line += " " + sentence;
        }
        text.add(line);
    }

    private void rows(List<Feedback.ScoreLine> rows) {
        String format = "%-" + widest(rows, Feedback.ScoreLine::name) + "s  %-"
                + widest(rows, Feedback.ScoreLine::outcome) + "s  %"
                + widest(rows, Feedback.ScoreLine::points) + "s  %s";
        text.add("");
        rows.forEach(row -> text.add(
                format.formatted(row.name(), row.outcome(), row.points(), row.detail()).stripTrailing()));
    }

    private static int widest(List<Feedback.ScoreLine> rows, Function<Feedback.ScoreLine, String> part) {
        return rows.stream().map(part).mapToInt(String::length).reduce(1, Math::max);
    }
}
