package sudoku.grader.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import sudoku.grader.grade.Cost;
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
    private record ResultRow(Student student, String puzzle, Outcome outcome, String detail, OptionalLong steps,
            Optional<Cost> cost) {
        String stepsAsText() {
            return steps.isPresent() ? Long.toString(steps.getAsLong()) : "";
        }

        double costOrNaN() {
            return cost.isPresent() ? cost.get().value() : Double.NaN;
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

    /** A row for each student and each puzzle or task. It has columns for any steps and costs. */
    public static Table results(GradedClass graded) {
        List<ResultRow> rows = new ArrayList<>();
        for (StudentResult result : graded.results()) {
            Student student = result.student();
            for (Verdict verdict : result.grade().verdicts()) {
                rows.add(new ResultRow(student, verdict.puzzle(), verdict.outcome(), verdict.detail(), verdict.work(),
                        verdict.cost()));
            }
            for (TaskResult task : result.grade().tasks()) {
                rows.add(new ResultRow(student, task.name(), task.outcome(), task.detail(), task.work(),
                        Optional.empty()));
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
        if (graded.problemSet().assignment().hasCosts()) {
            table.addNumbers("cost", ResultRow::costOrNaN);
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

    /** The students who solved all the leaderboard's puzzles, by their total cost or else their time. Equals tie. */
    public static Table leaderboard(GradedClass graded) {
        List<StudentResult> entrants = graded.results().stream()
                .filter(result -> result.grade().raceResult().isPresent())
                .sorted(Comparator.comparingLong(Tables::raceResult))
                .toList();
        List<Long> results = entrants.stream().map(Tables::raceResult).toList();
        TableBuilder<StudentResult> table = new TableBuilder<>("leaderboard", entrants);
        table.addWholeNumbers("rank", row -> results.indexOf(raceResult(row)) + 1);
        table.addText("student", row -> row.student().id());
        table.addText("name", row -> row.student().name());
        if (graded.problemSet().assignment().hasCosts()) {
            table.addNumbers("total_cost", Tables::raceResult);
        } else {
            table.addNumbers("cpu_seconds", row -> raceResult(row) / 1000.0);
        }
        return table.build();
    }

    private static long raceResult(StudentResult result) {
        return result.grade().raceResult().orElseThrow();
    }
}
