package sudoku.grader.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import sudoku.grader.grade.Points;
import sudoku.grader.gradebook.SavedScore;
import sudoku.grader.submission.Student;
import sudoku.grader.term.TermGrades;
import sudoku.grader.term.TermPart;
import sudoku.grader.term.TermStudent;
import sudoku.grader.text.Templates;
import sudoku.grader.text.TerminalText;

/** The term's page: who is falling behind, and then everyone's scores. */
public record TermPage(TermGrades term, BiFunction<TermPart, Student, Optional<Path>> pageOf) {
    private static final Templates TEMPLATES = new Templates(TermPage.class);
    private static final String BEHIND = "Falling behind";
    private static final String OPEN = "Not final";
    private static final int MOST_SHOWN_UNFOLDED = 20;

    private record PartHead(String name, String share) { }

    private record PartCell(String text, double order, String href, String style) { }

    private record TermRow(String name, String filters, String total, double order, List<PartCell> cells,
            List<String> warnings, List<String> notes) { }

    private record Gradebook(String facts, List<PartHead> parts, List<TermRow> behind, List<TermRow> rows,
            List<String> filters, TableScript script) {
        public boolean open() {
            return behind.size() <= MOST_SHOWN_UNFOLDED;
        }
    }

    /** The page, which needs no other file. */
    public String toHtml() {
        long open = term.students().stream().filter(student -> !student.isFinal()).count();
        String facts = "Students: " + term.students().size() + ". Falling behind: " + term.fallingBehind().size() + "."
                + (open == 0 ? "" : " Totals that are not final: " + open + ".");
        return TEMPLATES.fill("term-page", new Gradebook(facts,
                term.parts().stream().map(part -> new PartHead(part.name(), Points.text(term.shareOf(part)))).toList(),
                term.fallingBehind().stream().map(this::rowOf).toList(),
                term.students().stream().map(this::rowOf).toList(), List.of(BEHIND, OPEN), TableScript.load()));
    }

    private TermRow rowOf(TermStudent student) {
        List<String> warnings = term.warningsOn(student);
        OptionalDouble total = student.total();
        return new TermRow(TerminalText.of(student.student().label()),
                "|" + (warnings.isEmpty() ? "" : BEHIND) + "|" + (student.isFinal() ? "" : OPEN) + "|",
                total.isEmpty() ? "excused" : Points.text(total.getAsDouble()) + (student.isFinal() ? "" : " so far"),
                total.orElse(-1), IntStream.range(0, term.parts().size()).mapToObj(index -> student.scores().get(index)
                        .map(score -> cellOf(term.parts().get(index), score)).orElse(new PartCell("–", -1, "", "none")))
                        .toList(), warnings, student.notes());
    }

    private PartCell cellOf(TermPart part, SavedScore score) {
        String href = pageOf.apply(part, score.student()).map(page -> Link.to("", page).href()).orElse("");
        if (score.isExcused() || score.isMissing()) {
            return new PartCell(score.isExcused() ? "excused" : "missing", -1, href, score.isExcused() ? "" : "none");
        }
        boolean low = score.pending().isEmpty() && score.percent() < term.lowestFairTotal();
        return new PartCell(Points.text(score.percent()) + (score.pending().isEmpty() ? "" : " so far"),
                score.percent(), href, low ? "bad" : "");
    }
}
