package sudoku.grader.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import sudoku.cells.code.SourceFile;
import sudoku.common.text.Templates;
import sudoku.common.text.TerminalText;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Points;
import sudoku.grader.results.HandMark;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;
import sudoku.runtime.drawing.Illustration;

/**
 * One student's result, arranged to be read: the score, then the first thing to fix. The page, the terminal and a
 * notebook all show this. It holds nothing that is hidden, and no flag.
 *
 * @param remarks sentences that go under the score
 * @param fixes the first in full, and the others after it
 * @param marks the parts that are marked by hand
 * @param rows the lines that add up to the score
 */
public record Feedback(Headline headline, List<String> remarks, List<Fix> fixes, List<MarkedPart> marks,
        List<ScoreLine> rows, List<PrintedText> printouts, List<String> repairs) {
    private static final Templates TEMPLATES = new Templates(Feedback.class);

    /**
     * What stands at the top.
     *
     * @param title the assignment's
     * @param score in words, such as {@code 8 of 10} or {@code Excused}
     */
    public record Headline(String title, Student student, String score) { }

    /**
     * A finding, as it is shown. Whatever a student's code may have written is made safe for a terminal, and a part
     * that the finding lacks is empty.
     *
     * @param first whether it is the first thing to fix
     */
    public record Fix(Finding finding, boolean first) {
        private static final int MOST_NAMES = 3;
        private static final int MOST_PUZZLE_LINES = 13;

        /** The name of the mistake. */
        public String title() {
            return finding.mistake().title();
        }

        /** The first few of the puzzles or tests on which it showed. */
        public String about() {
            List<String> names = finding.about();
            if (names.size() <= MOST_NAMES) {
                return String.join(", ", names);
            }
            return String.join(", ", names.subList(0, MOST_NAMES)) + " and " + (names.size() - MOST_NAMES) + " more";
        }

        /** What happened. */
        public String text() {
            return TerminalText.of(finding.text());
        }

        /** A hint on how to mend it. */
        public String advice() {
            return finding.mistake().advice();
        }

        /** The kit's own drawing. */
        public String svg() {
            return finding.figure().map(Finding.Figure::svg).orElse("");
        }

        /** A referee's drawing, as an address that holds the drawing itself. */
        public String image() {
            String drawing = finding.figure().map(Finding.Figure::image).orElse("");
            if (drawing.isEmpty()) {
                return "";
            }
            byte[] bytes = drawing.getBytes(StandardCharsets.UTF_8);
            return "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(bytes);
        }

        /** What a check or a test expected, and what it got. */
        public List<Illustration> drawings() {
            List<Illustration> drawings = new ArrayList<>();
            for (Illustration drawing : finding.figure().map(Finding.Figure::drawings).orElse(List.of())) {
                drawings.add(new Illustration(TerminalText.of(drawing.caption()), drawing.svg(),
                        TerminalText.ofLines(drawing.text())));
            }
            return drawings;
        }

        /** Whether a page that has it must be allowed to show images. */
        public boolean hasImages() {
            return !image().isEmpty() || !drawings().isEmpty();
        }

        /** The drawing as text. */
        public String grid() {
            return TerminalText.ofLines(finding.figure().map(Finding.Figure::text).orElse(""));
        }

        /** The puzzle as the program got it. */
        public String puzzle() {
            return TerminalText.ofLines(finding.figure().map(Finding.Figure::puzzle).orElse(""));
        }

        /** Whether the puzzle's text would push the rest out of sight. */
        public boolean hasLongPuzzle() {
            return puzzle().lines().count() > MOST_PUZZLE_LINES;
        }

        /** The student's own lines. */
        public List<Finding.Excerpt> code() {
            List<Finding.Excerpt> lines = new ArrayList<>();
            for (Finding.Excerpt line : finding.code()) {
                lines.add(new Finding.Excerpt(TerminalText.of(line.where()), TerminalText.of(line.code()),
                        TerminalText.of(line.remark())));
            }
            return lines;
        }
    }

    /** How a line of the score turned out. A mark by hand is no failure for being less than full. */
    public enum Success { FULL, PARTIAL_MARK, SHORT_OF_A_TARGET, FAILED }

    /**
     * A line of the score.
     *
     * @param outcome a puzzle's outcome in a word or two; empty for any other line
     */
    public record ScoreLine(String name, String outcome, Success success, String points, String detail) {
        /** Whether it earned all its points. */
        public boolean full() {
            return success == Success.FULL;
        }

        /** Whether it is a mark by hand that is less than full, or still to come. */
        public boolean partialMark() {
            return success == Success.PARTIAL_MARK;
        }

        /** Whether it is a valid answer whose cost is too high for all the points. */
        public boolean shortOfATarget() {
            return success == Success.SHORT_OF_A_TARGET;
        }

        /** Whether it is none of those. */
        public boolean failed() {
            return success == Success.FAILED;
        }
    }

    /** A part that is marked by hand, as it is shown. */
    public record MarkedPart(HandMark handMark) {
        /** The part's name. */
        public String name() {
            return handMark.part().name();
        }

        /** Its mark in words. */
        public String mark() {
            if (handMark.points().isEmpty()) {
                return "not marked yet";
            }
            return Points.outOf(handMark.points().getAsDouble(), handMark.part().points());
        }

        /** What the instructor wrote. */
        public String comment() {
            return TerminalText.ofLines(handMark.comment());
        }

        /** What earns its points. */
        public List<String> rubric() {
            return handMark.part().rubric();
        }
    }

    /** What the solver printed on a puzzle. */
    public record PrintedText(String puzzle, String text) { }

    private record WholePage(Feedback feedback, List<Listing> listings, boolean hasImages) { }

    /** The feedback on this result. */
    public static Feedback of(ProblemSet problemSet, StudentResult result) {
        return new FeedbackWriter(problemSet, result).write();
    }

    /** The feedback for a whole team. It leaves out any mark, lateness or adjustment that not all of them have. */
    public static Feedback ofTeam(ProblemSet problemSet, List<StudentResult> members) {
        TeamResults team = new TeamResults(members);
        Feedback feedback = of(problemSet, team.shared());
        if (team.allGetTheSameGrade()) {
            return feedback;
        }
        return feedback.withFirstRemark(
                "This is what the whole team shares. Your own grade may differ; see the gradebook.");
    }

    /** A finding, as a page shows it. */
    public static Fix fixOf(Finding finding, boolean first) {
        return new Fix(finding, first);
    }

    /** Whose it is, in words. */
    public String student() {
        return TerminalText.of(headline.student().label());
    }

    /** Whether its page must be allowed to show images. */
    public boolean hasImages() {
        return fixes.stream().anyMatch(Fix::hasImages);
    }

    /** A page that needs no other file, and ends with the code that was graded. */
    public String toPage(List<SourceFile> sources) {
        return TEMPLATES.fill("student-page", new WholePage(this, Listing.of(sources), hasImages()));
    }

    /** The feedback as HTML, to go within another page. */
    public String toHtml() {
        return TEMPLATES.fill("feedback", this);
    }

    /** The feedback as text, for a terminal. */
    @Override
    public String toString() {
        return FeedbackText.of(this);
    }

    private Feedback withFirstRemark(String remark) {
        List<String> all = new ArrayList<>(remarks);
        all.add(0, remark);
        return new Feedback(headline, all, fixes, marks, rows, printouts, repairs);
    }
}
