package sudoku.classroom.term;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import sudoku.classroom.record.Standing;
import sudoku.classroom.views.Link;
import sudoku.classroom.views.TableScript;
import sudoku.common.files.RealPath;
import sudoku.common.text.Templates;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Points;
import sudoku.grader.report.Feedback;

/** The term's page: who is falling behind, and then everyone's scores. */
record TermPage(TermGrades term, Path folder) {
    private static final Templates TEMPLATES = new Templates(Link.class, Feedback.class);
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
    String toHtml() {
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
        String shown = total.isEmpty() ? "–" : Points.text(total.getAsDouble()) + (student.isFinal() ? "" : " so far");
        return new TermRow(TerminalText.of(student.student().label()),
                "|" + (warnings.isEmpty() ? "" : BEHIND) + "|" + (student.isFinal() ? "" : OPEN) + "|",
                student.isDropped() ? "dropped" : shown, total.orElse(-1),
                IntStream.range(0, term.parts().size()).mapToObj(part -> cellOf(student, part)).toList(), warnings,
                student.notes().stream().map(TerminalText::of).toList());
    }

    private PartCell cellOf(TermStudent student, int part) {
        Optional<Standing> score = student.scores().get(part);
        String href = score.filter(each -> !each.page().isEmpty()).map(each -> {
            Path page = RealPath.of(term.parts().get(part).folder()).resolve("staff").resolve(each.page() + ".html");
            return Link.to("", RealPath.of(folder).relativize(page)).href();
        }).orElse("");
        boolean isFinal = score.map(Standing::pending).orElse("").isEmpty();
        double percent = student.percentIn(part).orElse(-1);
        return switch (student.stateIn(part)) {
            case EXCUSED -> new PartCell("excused", -1, href, "");
            case NOT_ASSIGNED -> new PartCell("not assigned", -1, href, "");
            case DROPPED -> new PartCell("dropped", -1, href, "");
            case MISSING -> new PartCell(isFinal ? "missing" : "missing so far", -1, href, "none");
            case SCORED, GRADED_ON_THE_SITE -> new PartCell(Points.text(percent) + (isFinal ? "" : " so far"), percent,
                    href, isFinal && percent < term.lowestFairTotal() ? "bad" : "");
        };
    }
}
