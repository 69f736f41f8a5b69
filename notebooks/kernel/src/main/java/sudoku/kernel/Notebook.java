package sudoku.kernel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sudoku.Board;
import sudoku.Solver;
import sudoku.draw.Drawing;
import sudoku.draw.Gallery;
import sudoku.draw.Picture;
import sudoku.grader.ClassRun;
import sudoku.grader.Grader;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.Workshops;
import sudoku.grader.intake.ClassDownload;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.Starter;
import sudoku.grader.judge.GradedClass;
import sudoku.grader.report.Feedback;
import sudoku.kernel.check.NotAttempted;
import sudoku.kernel.check.SolverRun;
import sudoku.kernel.check.Trouble;
import sudoku.kernel.view.Replay;
import sudoku.kernel.view.TableChart;
import tech.tablesaw.api.Table;

/** The functions that a notebook can call without importing anything. */
public final class Notebook {
    private Notebook() {
    }

    /** Stands in for the answer to an exercise, whatever its type. A check then says "not attempted yet". */
    public static <T> T todo() {
        throw new NotAttempted();
    }

    /** Runs any solver on a copy of the board, and returns the run to step through. An endless loop is stopped. */
    public static Replay replay(Solver solver, Board board) {
        SolverRun run = SolverRun.of(solver, board);
        echo(run);
        return new Replay(run.board(), run.summary());
    }

    /** Runs any solver on the report's three problems, and shows the boards that it leaves. */
    public static Gallery tryOnProblems(Solver solver) {
        List<SolverRun> runs = SolverRun.onProblems(solver);
        runs.forEach(Notebook::echo);
        return new Gallery(runs.stream().map(SolverRun::picture).toList());
    }

    /** The problems that a solver solves, as the report's table writes them: {@code 1,3}. */
    public static String solvableProblems(Solver solver) {
        List<SolverRun> runs = SolverRun.onProblems(solver);
        boolean attempted = !runs.get(0).trouble().equals(Optional.of(Trouble.NOT_ATTEMPTED));
        return attempted ? SolverRun.solvedAmong(runs) : "not attempted yet";
    }

    /** The pictures in a row. */
    public static Gallery sideBySide(Picture... pictures) {
        return new Gallery(List.of(pictures));
    }

    /** A table with a row for each record, and a column for each of its components. */
    public static Table tableOf(List<? extends Record> rows) {
        return RecordTable.of(rows);
    }

    /** A chart of the table's columns of numbers against its first column. {@code quantity} labels the other axis. */
    public static Drawing chart(Table table, String quantity) {
        return new TableChart(table, quantity, false);
    }

    /** A {@link #chart} on which each step up multiplies by ten. */
    public static Drawing logChart(Table table, String quantity) {
        return new TableChart(table, quantity, true);
    }

    /** Compiles, runs and judges the eight example submissions to the 1994 exercise, as {@code course grade} does. */
    public static GradedClass gradeExampleClass() {
        Assignment lab = Kit.current().assignment(Kit.DEFAULT_ASSIGNMENT);
        return Grader.gradeAll(Paper.publicPartOf(lab), Intake.readClass(lab.exampleClass(), Starter.NONE));
    }

    /** Grades the example class into a temporary folder, as {@code course grade} would, and returns the folder. */
    public static Path exampleResults() throws IOException {
        Assignment lab = Kit.current().assignment(Kit.DEFAULT_ASSIGNMENT);
        Path folder = Files.createTempDirectory("example-results");
        try (ClassDownload download = ClassDownload.open(lab.exampleClass(), entry -> false, Optional.empty());
                Workshops workshops = new Workshops()) {
            new ClassRun(lab, new ClassRun.Options(folder), news -> { }).grade(download, workshops, () -> { });
        }
        return folder;
    }

    /** What {@code course check} says of a file, such as this notebook as it was last saved, for an assignment. */
    public static Feedback check(String file, String assignment) {
        try (Workshops workshops = new Workshops()) {
            return Grader.check(Kit.current().assignment(assignment), Path.of(file), workshops);
        }
    }

    private static void echo(SolverRun run) {
        if (!run.printed().isEmpty()) {
            System.out.println(run.printed());
        }
    }
}
