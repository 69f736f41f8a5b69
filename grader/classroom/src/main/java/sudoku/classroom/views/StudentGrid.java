package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Cost;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.Verdict;
import sudoku.grader.kinds.Problem;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;
import sudoku.runtime.child.Outcome;

/**
 * The table of the class's page: a row for each student, and a column for each puzzle and then for each task.
 *
 * @param filters the words by which its rows can be picked
 */
record StudentGrid(List<ColumnHead> puzzles, List<StudentRow> lines, List<String> filters) {
    private static final String LATE = "Late";
    /** It sorts below every score. */
    private static final double NO_POINTS = -1;

    /** A puzzle or a task, and how many solved it. */
    record ColumnHead(int number, String name, long solved) { }

    /** How a student did on one puzzle or task. */
    record Square(String sign, String style, String label) { }

    /**
     * One student.
     *
     * @param badges short words beside their name
     * @param filters those that pick this row, between bars
     * @param points what to sort it by
     * @param observed the method that their code was seen to use
     * @param fix their first thing to fix
     */
    record StudentRow(Link student, List<String> badges, String filters, String score, double points,
            List<Square> squares, String observed, String fix) { }

    static StudentGrid of(GradedClass graded, Function<StudentResult, Link> linkTo) {
        List<StudentRow> rows = graded.results().stream().map(result -> rowOf(result, linkTo.apply(result))).toList();
        return new StudentGrid(columnsOf(graded), rows, filtersInUse(graded.results()));
    }

    private static List<ColumnHead> columnsOf(GradedClass graded) {
        List<Grade> grades = graded.results().stream().map(StudentResult::grade).toList();
        List<ColumnHead> columns = new ArrayList<>();
        List<Problem> problems = graded.problemSet().problems();
        for (int index = 0; index < problems.size(); index++) {
            columns.add(new ColumnHead(columns.size() + 1, problems.get(index).name(), countSolved(index, grades)));
        }
        List<TaskResult> tasks = grades.get(0).tasks();
        for (int index = 0; index < tasks.size(); index++) {
            columns.add(new ColumnHead(columns.size() + 1, tasks.get(index).name(), countPassed(index, grades)));
        }
        return columns;
    }

    private static long countSolved(int problem, List<Grade> grades) {
        return grades.stream().filter(grade -> grade.verdicts().get(problem).isFull()).count();
    }

    private static long countPassed(int task, List<Grade> grades) {
        return grades.stream().filter(grade -> grade.tasks().get(task).passed()).count();
    }

    private static StudentRow rowOf(StudentResult result, Link link) {
        Grade grade = result.grade();
        String score = Points.text(grade.score()) + (result.pending().isEmpty() ? "" : " so far");
        double points = grade.score();
        if (result.isMissing() && grade.score() == 0) {
            score = "–";
            points = NO_POINTS;
        }
        List<Square> squares = new ArrayList<>();
        for (Verdict verdict : grade.verdicts()) {
            squares.add(squareOf(verdict));
        }
        for (TaskResult task : grade.tasks()) {
            squares.add(squareOf(task));
        }
        String filters = "|" + String.join("|", filtersOf(result)) + "|";
        String observed = result.isMissing() ? "" : grade.method().brief();
        String fix = result.isMissing() ? "" : result.firstToFix();
        return new StudentRow(link, badgesOf(result), filters, score, points, squares, observed, fix);
    }

    /** The filters that pick anyone. */
    private static List<String> filtersInUse(List<StudentResult> results) {
        List<String> filters = new ArrayList<>();
        for (AttentionReason reason : AttentionReason.values()) {
            if (results.stream().anyMatch(reason::appliesTo)) {
                filters.add(reason.title());
            }
        }
        if (results.stream().anyMatch(result -> result.student().status() == Student.Status.LATE)) {
            filters.add(LATE);
        }
        return filters;
    }

    private static List<String> filtersOf(StudentResult result) {
        return filtersInUse(List.of(result));
    }

    private static List<String> badgesOf(StudentResult result) {
        List<String> badges = new ArrayList<>();
        badges.add(TerminalText.of(result.student().team()));
        badges.add(result.student().status().word());
        if (result.isExcused()) {
            badges.add("excused");
        } else if (result.standing().siteGrade().isPresent()) {
            badges.add("site: " + result.standing().siteGrade().get().text());
        }
        if (AttentionReason.HELD.appliesTo(result)) {
            badges.add("held");
        }
        if (AttentionReason.UNMARKED.appliesTo(result)) {
            badges.add("to mark");
        }
        if (AttentionReason.FLAGGED.appliesTo(result)) {
            badges.add("flagged");
        }
        badges.removeIf(String::isEmpty);
        return badges;
    }

    /** A task that earned some of its points gets the sign of a puzzle that was partly solved. */
    private static Square squareOf(TaskResult task) {
        boolean isPartlyRight = task.outcome() == Outcome.WRONG && task.points() > 0;
        return squareOf(isPartlyRight ? Outcome.STUCK : task.outcome(), task.name() + ": " + task.detail());
    }

    private static Square squareOf(Verdict verdict) {
        String label = verdict.puzzle() + ": " + verdict.outcome();
        if (verdict.cost().isPresent()) {
            return new Square(Cost.text(verdict.cost().get().value()), verdict.isFull() ? "good" : "part",
                    verdict.puzzle() + ": " + verdict.detail());
        } else if (verdict.outcome() == Outcome.SOLVED && !verdict.credited()) {
            return new Square("?", "bad", label + ", no credit");
        }
        return squareOf(verdict.outcome(), label);
    }

    private static Square squareOf(Outcome outcome, String label) {
        return switch (outcome) {
            case SOLVED -> new Square("✓", "good", label);
            case NOT_ATTEMPTED -> new Square("○", "none", label);
            case STUCK -> new Square("…", "part", label);
            case WRONG -> new Square("✗", "bad", label);
            case TIMEOUT -> new Square("T", "bad", label);
            case OUT_OF_MEMORY -> new Square("M", "bad", label);
            case CRASHED -> new Square("!", "bad", label);
            default -> new Square("–", "none", label);
        };
    }
}
