package sudoku.classroom.views;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudoku.common.text.TableLayout;
import sudoku.common.text.Templates;
import sudoku.common.text.TerminalText;
import sudoku.grader.assignment.Assignment;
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

    private record ListedStudent(Link student, List<String> details) { }

    /**
     * The students who need attention for one reason.
     *
     * @param open whether the list is short enough to be shown unfolded
     * @param detailed whether each student has a line of their own
     */
    private record AttentionList(String title, int count, boolean open, boolean detailed,
            List<ListedStudent> students) { }

    private record Overview(String title, String facts, String protection, String summaryLanguage,
            TableLayout.Grid summary, ClassStatistics statistics, Optional<TableLayout.Grid> leaderboard,
            boolean hasMethods, boolean hasCosts) { }

    private record Page(Overview overview, List<HeldList> held, List<AttentionList> attentionLists, List<String> notes,
            LectureTopics lecture, StudentGrid grid, TableScript script, List<QuestionPage.Progress> questions) {

        boolean hasCode() {
            return questions.isEmpty() || !grid.puzzles().isEmpty();
        }
    }

    /** Takes the class, and the path of each student's staff page from this one. */
    ClassPage(GradedClass graded, Function<StudentResult, Path> pageOf) {
        this.graded = new GradedClass(graded.problemSet(), weakestFirst(graded.results()), graded.sandboxed());
        this.pageOf = pageOf;
    }

    /**
     * The page, which needs no other file.
     *
     * @param notes what the instructor should know before posting the grades
     * @param questions how far the marking of each written question has come
     */
    String toHtml(Language language, List<String> notes, List<QuestionPage.Progress> questions) {
        List<HeldList> held = HeldList.allIn(graded.results(), this::linkTo);
        List<String> plainNotes = notes.stream().map(TerminalText::of).toList();
        LectureTopics lecture = LectureTopics.of(graded, this::linkTo);
        StudentGrid grid = StudentGrid.of(graded, this::linkTo);
        Page page = new Page(overview(language), held, attentionLists(), plainNotes, lecture, grid, TableScript.load(),
                questions);
        return TEMPLATES.fill("class-page", page);
    }

    private Overview overview(Language language) {
        Assignment assignment = graded.problemSet().assignment();
        TableLayout.Grid summary = ClassSummary.of(graded, language).withHeadingsInWords().toGrid();
        Optional<TableLayout.Grid> leaderboard = Optional.empty();
        if (assignment.race().isPresent()) {
            leaderboard = Optional.of(TableLayout.of(Tables.leaderboard(graded)).withHeadingsInWords().toGrid());
        }
        return new Overview(assignment.title(), facts(), GradedClass.protection(graded.sandboxed()),
                language.toString(), summary, ClassStatistics.of(graded), leaderboard, ClassSummary.hasMethods(graded),
                assignment.hasCosts());
    }

    /** Those whose code lost most come first. Those with no work that counts have a list of their own, so come last. */
    private static List<StudentResult> weakestFirst(List<StudentResult> results) {
        Comparator<StudentResult> order = Comparator.comparing(StudentResult::isExcused)
                .thenComparing(StudentResult::isMissing)
                .thenComparingDouble(result -> -result.grade().pointsLost());
        return results.stream().sorted(order).toList();
    }

    private String facts() {
        int students = graded.results().size();
        long late = graded.results().stream().filter(result -> result.student().status() == Student.Status.LATE)
                .count();
        String size = students == 1 ? "1 student" : students + " students";
        String lateOnes = late == 0 ? "" : ", " + late + " of them late";
        return size + "; " + graded.handedIn().size() + " handed in" + lateOnes + ".";
    }

    /** Held scores are not among them, since those have lists that say what to do. */
    private List<AttentionList> attentionLists() {
        List<AttentionList> lists = new ArrayList<>();
        for (AttentionReason reason : AttentionReason.values()) {
            List<ListedStudent> students = graded.results().stream().filter(reason::appliesTo)
                    .map(result -> new ListedStudent(linkTo(result), reason.detailsOf(result))).toList();
            if (reason != AttentionReason.HELD && !students.isEmpty()) {
                lists.add(listOf(reason, students));
            }
        }
        return lists;
    }

    /** Details that all the students share are given once, in the title. */
    private static AttentionList listOf(AttentionReason reason, List<ListedStudent> students) {
        List<String> firstDetails = students.get(0).details();
        boolean detailsDiffer = students.stream().anyMatch(student -> !student.details().equals(firstDetails));
        boolean detailed = detailsDiffer || reason == AttentionReason.FLAGGED || reason == AttentionReason.LOW;
        String title = reason.title();
        if (!detailed && !firstDetails.isEmpty()) {
            title += ": " + String.join(", ", firstDetails);
        }
        boolean open = students.size() <= MOST_SHOWN_UNFOLDED;
        return new AttentionList(title, students.size(), open, detailed, students);
    }

    private Link linkTo(StudentResult result) {
        return Link.to(result.student().label(), pageOf.apply(result));
    }
}
