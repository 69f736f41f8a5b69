package sudoku.classroom.views;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudoku.common.text.TableLayout;
import sudoku.common.text.Templates;
import sudoku.common.text.TerminalText;
import sudoku.grader.report.Feedback;
import sudoku.grader.report.Tables;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;

/** The instructor's page: first who needs their attention, then how the class did, then every student. */
final class ClassPage {
    private static final Templates TEMPLATES = new Templates(ClassPage.class, Feedback.class);
    private static final int MOST_SHOWN_UNFOLDED = 12;

    private final GradedClass graded;
    private final Function<StudentResult, Path> pageOf;

    private record Needy(Link student, List<String> details) { }

    private record ConcernList(String title, int count, boolean open, boolean detailed, List<Needy> students) { }

    private record Overview(String title, String facts, String protection, String summaryLanguage,
            TableLayout.Grid summary, ClassStatistics statistics, Optional<TableLayout.Grid> leaderboard,
            boolean hasMethods) { }

    private record Page(Overview overview, List<HeldList> held, List<ConcernList> concerns, List<String> notes,
            Lecture lecture, StudentGrid grid, TableScript script) { }

    /** Takes the class, and the path of each student's staff page from this one. */
    ClassPage(GradedClass graded, Function<StudentResult, Path> pageOf) {
        this.graded = new GradedClass(graded.problemSet(), neediestFirst(graded.results()), graded.sandboxed());
        this.pageOf = pageOf;
    }

    /**
     * The page, which needs no other file.
     *
     * @param notes what the instructor should know before posting the grades
     */
    String toHtml(Language language, List<String> notes) {
        Overview overview = new Overview(graded.problemSet().assignment().title(), facts(),
                GradedClass.protection(graded.sandboxed()), language.toString(),
                ClassSummary.of(graded, language).withHeadingsInWords().toGrid(), ClassStatistics.of(graded),
                graded.problemSet().assignment().race()
                        .map(race -> TableLayout.of(Tables.leaderboard(graded)).withHeadingsInWords().toGrid()),
                ClassSummary.hasMethods(graded));
        return TEMPLATES.fill("class-page", new Page(overview, HeldList.allIn(graded.results(), this::linkTo),
                concerns(), notes.stream().map(TerminalText::of).toList(), Lecture.of(graded, this::linkTo),
                StudentGrid.of(graded, this::linkTo), TableScript.load()));
    }

    /** Those whose code lost most come first. Those with no work that counts have a list of their own, so come last. */
    private static List<StudentResult> neediestFirst(List<StudentResult> results) {
        return results.stream().sorted(Comparator.comparing(StudentResult::isExcused)
                .thenComparing(StudentResult::isMissing)
                .thenComparingDouble(result -> -result.grade().pointsLost())).toList();
    }

    private String facts() {
        int students = graded.results().size();
        long late = graded.results().stream().filter(result -> result.student().status() == Student.Status.LATE)
                .count();
        return students + (students == 1 ? " student; " : " students; ") + graded.handedIn().size() + " handed in"
                + (late == 0 ? "." : ", " + late + " of them late.");
    }

    /** Held scores are not among them, since those have lists that say what to do. */
    private List<ConcernList> concerns() {
        List<ConcernList> lists = new ArrayList<>();
        for (Concern concern : EnumSet.complementOf(EnumSet.of(Concern.HELD))) {
            List<Needy> students = graded.results().stream().filter(concern::touches)
                    .map(result -> new Needy(linkTo(result), concern.detailsOf(result))).toList();
            if (students.isEmpty()) {
                continue;
            }
            boolean detailed = concern == Concern.FLAGGED || concern == Concern.LOW
                    || students.stream().map(Needy::details).distinct().count() > 1;
            String shared = detailed ? "" : String.join(", ", students.get(0).details());
            lists.add(new ConcernList(concern.title() + (shared.isEmpty() ? "" : ": " + shared), students.size(),
                    students.size() <= MOST_SHOWN_UNFOLDED, detailed, students));
        }
        return lists;
    }

    private Link linkTo(StudentResult result) {
        return Link.to(result.student().label(), pageOf.apply(result));
    }
}
