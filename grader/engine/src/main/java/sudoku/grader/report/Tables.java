package sudoku.grader.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.Verdict;
import sudoku.grader.report.HardExercises.ExerciseTally;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;
import sudoku.runtime.child.Outcome;
import tech.tablesaw.api.Table;

/** The tables of a graded class. Each is named after the CSV file that it is written to. */
public final class Tables {
    /** How one student did on one puzzle or task. */
    private record ResultRow(Student student, String puzzle, Outcome outcome, String detail, OptionalLong steps) {
        String stepsAsText() {
            return steps.isPresent() ? Long.toString(steps.getAsLong()) : "";
        }
    }

    private Tables() {
    }

    /** The three that every class has: its summary, results and grades. */
    public static List<Table> of(GradedClass graded) {
        return List.of(summary(graded), results(graded), grades(graded));
    }

    /** The table of the 1994 report. Students share a row when both their method and their solved problems agree. */
    public static Table summary(GradedClass graded) {
        return summary(graded, Language.EN);
    }

    /** The same table, with its headings, methods and notes in either language. */
    public static Table summary(GradedClass graded, Language language) {
        return SummaryTable.of(graded, language);
    }

    /** A row for each student, with columns for the parts of the score if there are tasks. */
    public static Table grades(GradedClass graded) {
        return GradesTable.of(graded);
    }

    /** A row for each student and each puzzle or task. Where steps are counted, it has a column for them. */
    public static Table results(GradedClass graded) {
        List<ResultRow> rows = new ArrayList<>();
        for (StudentResult result : graded.results()) {
            Student student = result.student();
            for (Verdict verdict : result.grade().verdicts()) {
                rows.add(new ResultRow(student, verdict.puzzle(), verdict.outcome(), verdict.detail(), verdict.work()));
            }
            for (TaskResult task : result.grade().tasks()) {
                rows.add(new ResultRow(student, task.name(), task.outcome(), task.detail(), task.work()));
            }
        }
        TableBuilder<ResultRow> table = new TableBuilder<>("results", rows);
        table.addText("student", row -> row.student().id());
        table.addText("puzzle", ResultRow::puzzle);
        table.addText("outcome", row -> row.outcome().toString());
        table.addText("detail", ResultRow::detail);
        if (graded.problemSet().assignment().rules().countsWork()) {
            table.addText("work", ResultRow::stepsAsText);
        }
        return table.build();
    }

    /** How the class did on each exercise of a lesson, the hardest first. */
    public static Table exercises(GradedClass graded) {
        TableBuilder<ExerciseTally> table = new TableBuilder<>("exercises", HardExercises.of(graded));
        table.addText("exercise", ExerciseTally::name);
        table.addWholeNumbers("passed", ExerciseTally::passed);
        table.addWholeNumbers("failed", ExerciseTally::wrong);
        table.addWholeNumbers("not_attempted", ExerciseTally::untried);
        return table.build();
    }

    /** The students who solved all the leaderboard's puzzles, the quickest first. Equal times share a rank. */
    public static Table leaderboard(GradedClass graded) {
        List<StudentResult> entrants = graded.results().stream()
                .filter(result -> result.grade().raceMillis().isPresent())
                .sorted(Comparator.comparingLong(Tables::raceMillis))
                .toList();
        List<Long> times = entrants.stream().map(Tables::raceMillis).toList();
        TableBuilder<StudentResult> table = new TableBuilder<>("leaderboard", entrants);
        table.addWholeNumbers("rank", row -> times.indexOf(raceMillis(row)) + 1);
        table.addText("student", row -> row.student().id());
        table.addText("name", row -> row.student().name());
        table.addNumbers("cpu_seconds", row -> raceMillis(row) / 1000.0);
        return table.build();
    }

    private static long raceMillis(StudentResult result) {
        return result.grade().raceMillis().orElseThrow();
    }
}
