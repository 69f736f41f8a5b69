package sudoku.grader.report;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.HandMark;
import sudoku.grader.results.SiteGrade;
import sudoku.grader.results.StudentResult;
import tech.tablesaw.api.Table;

/** Makes the table of {@code grades.csv}, which has a row for each student. */
final class GradesTable {
    private static final double EMPTY = Double.NaN;
    private static final double SECONDS_IN_A_HUNDREDTH_OF_AN_HOUR = 36;

    private GradesTable() {
    }

    static Table of(GradedClass graded) {
        TableBuilder<StudentResult> table = new TableBuilder<>("grades", graded.results());
        table.addText("student", row -> row.student().id());
        table.addNumbers("score", row -> row.grade().score());
        table.addNumbers("max_score", row -> graded.maxScore());
        table.addText("claimed", row -> row.grade().method().claimed());
        table.addText("observed", row -> row.grade().method().observed());
        table.addText("flags", GradesTable::flagsOf);
        table.addText("name", row -> row.student().name());
        table.addText("status", row -> row.student().status().word());
        table.addText("compulsory_missed", row -> String.join(",", row.grade().compulsoryMissed()));
        table.addText("first_to_fix", StudentResult::firstToFix);

        // Everyone has the same tasks and marks in the same order, so any student can give the headings.
        StudentResult anyone = graded.results().get(0);
        if (!anyone.grade().tasks().isEmpty()) {
            addTasks(table, anyone.grade().tasks());
            addGradersCredits(table, anyone.grade().credits());
        }
        addMarks(table, anyone.standing().marks());

        table.addNumbersIfAny("late_hours", GradesTable::hoursLate);
        table.addNumbersIfAny("points_lateness", row -> pointsFor(Credit.Reason.LATENESS, row));
        table.addNumbersIfAny("points_adjustments", row -> pointsFor(Credit.Reason.ADJUSTMENT, row));
        table.addTextIfAny("team", row -> row.student().team());
        table.addTextIfAny("email", row -> row.standing().email());
        table.addTextIfAny("pending", row -> String.join("; ", row.pending()));
        table.addTextIfAny("override", GradesTable::overrideOf);
        return table.build();
    }

    private static void addTasks(TableBuilder<StudentResult> table, List<TaskResult> tasks) {
        for (int index = 0; index < tasks.size(); index++) {
            int task = index;
            table.addNumbers("task_" + tasks.get(task).name(), row -> row.grade().tasks().get(task).points());
        }
    }

    /** The grader's own credits, such as style, come first, and so have the same places for everyone. */
    private static void addGradersCredits(TableBuilder<StudentResult> table, List<Credit> credits) {
        for (int index = 0; index < credits.size(); index++) {
            int credit = index;
            if (credits.get(credit).isTheGraders()) {
                String heading = "points_" + credits.get(credit).name().replace(' ', '_');
                table.addNumbers(heading, row -> row.grade().credits().get(credit).points());
            }
        }
    }

    private static void addMarks(TableBuilder<StudentResult> table, List<HandMark> marks) {
        for (int index = 0; index < marks.size(); index++) {
            int mark = index;
            String heading = "mark_" + marks.get(mark).part().name().replace(' ', '_');
            table.addNumbers(heading, row -> row.standing().marks().get(mark).points().orElse(EMPTY));
        }
    }

    private static String flagsOf(StudentResult result) {
        return result.grade().flags().stream().map(Flag::toString).collect(Collectors.joining("; "));
    }

    /** Rounded up to two places, so that work which is a second late does not look on time. */
    private static double hoursLate(StudentResult result) {
        Optional<Duration> late = result.standing().lateness().by();
        if (late.isEmpty()) {
            return EMPTY;
        }
        return Math.ceil(late.get().toSeconds() / SECONDS_IN_A_HUNDREDTH_OF_AN_HOUR) / 100;
    }

    private static double pointsFor(Credit.Reason reason, StudentResult result) {
        List<Credit> credits = result.grade().credits().stream().filter(credit -> credit.reason() == reason).toList();
        double total = 0;
        for (Credit credit : credits) {
            total += credit.points();
        }
        return credits.isEmpty() ? EMPTY : total;
    }

    /** What counts in place of the score, if anything does. */
    private static String overrideOf(StudentResult result) {
        if (result.isExcused()) {
            return "excused";
        }
        Optional<SiteGrade> onSite = result.standing().siteGrade();
        return onSite.isPresent() ? Points.text(onSite.get().score()) : "";
    }
}
