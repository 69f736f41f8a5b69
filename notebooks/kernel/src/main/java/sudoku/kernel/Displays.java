package sudoku.kernel;

import csp.Problem;
import csp.State;
import csp.algorithms.Best;
import csp.algorithms.Outcome;
import io.github.spencerpark.jupyter.kernel.display.RenderContext;
import io.github.spencerpark.jupyter.kernel.display.Renderer;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudoku.Board;
import sudoku.draw.Drawing;
import sudoku.draw.Picture;
import sudoku.kernel.check.CheckDrawings;
import sudoku.kernel.check.FailedCase;
import sudoku.kernel.shell.NotebookShell;
import sudoku.kernel.view.CheckView;
import sudoku.kernel.view.NonogramReplay;
import sudoku.kernel.view.ProblemViews;
import sudoku.kernel.view.Replay;
import sudoku.kernel.view.TraceView;
import sudoku.kernel.view.View;
import sudoku.kernel.view.Views;
import sudoku.logic.Derivation;
import sudoku.methods.Run;
import sudoku.nonogram.Grid;
import sudoku.nonogram.GridHistory;
import sudoku.nonogram.GridPicture;
import sudoku.nonogram.Nonogram;
import sudoku.puzzles.Puzzle;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.drawing.Illustration;
import sudoku.runtime.scene.ProblemPicture;
import tech.tablesaw.api.Table;

/** Tells IJava how to show the kit's values when one is the last thing in a cell. */
public final class Displays {
    private Displays() {
    }

    /** Called as the kernel starts. */
    public static void install(Renderer renderer) {
        show(renderer, Drawing.class, Views::of);
        show(renderer, Board.class, board -> Views.of(Picture.of(board)));
        show(renderer, Puzzle.class, puzzle -> Views.of(Picture.of(puzzle.board()).caption(puzzle.name())));
        show(renderer, Run.class, run -> new Replay(run.board(), run.toString()).view());
        show(renderer, Derivation.class, run -> new Replay(run.board(), run.toString()).view());
        show(renderer, Replay.class, Replay::view);
        show(renderer, Problem.class, problem -> Views.of(ProblemPicture.of((Problem<?>) problem)));
        show(renderer, State.class, state -> Views.of(ProblemPicture.of((State<?>) state)));
        show(renderer, Outcome.class, ProblemViews::of);
        show(renderer, Best.class, ProblemViews::of);
        show(renderer, Nonogram.class, puzzle -> Views.of(GridPicture.of(new Grid(puzzle))));
        show(renderer, Grid.class, grid -> Views.of(GridPicture.of(grid)));
        show(renderer, GridHistory.class, NonogramReplay::of);
        show(renderer, CheckResult.class, Displays::noteAndView);
        show(renderer, View.class, view -> view);
        show(renderer, ClassResults.class, results -> Views.of(results.summary()));
        show(renderer, Table.class, Views::of);
    }

    /** Called when the running cell has ended in an error, which counts too if the cell is a check. */
    public static void noteFailure(NotebookShell shell) {
        LessonProgress.here().noteError(shell);
    }

    /** A result counts towards the student's progress when a cell shows it. */
    private static View noteAndView(CheckResult result) {
        // The trace makes the call again, which may change what is to be drawn.
        List<Illustration> drawings = CheckDrawings.of(result);
        Optional<NotebookShell> shell = NotebookShell.current();
        if (shell.isEmpty()) {
            return CheckView.of(result, drawings, "");
        }
        LessonProgress.here().note(result.standing(), shell.get());
        return CheckView.of(result, drawings, offerOfATrace(result, shell.get()).orElse(""));
    }

    private static Optional<String> offerOfATrace(CheckResult result, NotebookShell shell) {
        Optional<FailedCase> failed = result.failedCase().flatMap(FailedCase::of);
        if (failed.isEmpty()) {
            return Optional.empty();
        }
        return TraceView.ofACheck(failed.get().trace(), shell, failed.get().mistake()).offer("Step through this case");
    }

    private static <T> void show(Renderer renderer, Class<T> type, Function<T, View> viewOf) {
        renderer.createRegistration(type)
                .preferring(MIMEType.TEXT_HTML, MIMEType.IMAGE_SVG, MIMEType.TEXT_PLAIN)
                .register((value, context) -> render(viewOf.apply(value), context));
    }

    private static void render(View view, RenderContext context) {
        context.renderIfRequested(MIMEType.TEXT_HTML, view::html);
        context.renderIfRequested(MIMEType.TEXT_PLAIN, view::text);
        if (view.still().isPresent()) {
            context.renderIfRequested(MIMEType.IMAGE_SVG, () -> view.still().get());
        }
    }
}
