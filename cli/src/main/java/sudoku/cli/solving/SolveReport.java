package sudoku.cli.solving;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import sudoku.Board;
import sudoku.fast.FastSolver;
import sudoku.fast.Solutions;
import sudoku.logic.Derivation;
import sudoku.logic.LogicSolver;
import sudoku.methods.Ending;
import sudoku.methods.Method;
import sudoku.methods.Run;
import sudoku.methods.Step;
import sudoku.puzzles.Puzzle;

/**
 * What a method made of a Sudoku, in the forms that {@code solve} prints.
 *
 * @param line the board that it left
 * @param steps are put into words only if they are asked for
 * @param summary how it ended, as a sentence or two
 * @param fair false if the puzzle has no solution, or several
 */
record SolveReport(Puzzle puzzle, String line, Supplier<List<String>> steps, String summary, boolean fair) {
    private static final FastSolver FAST = new FastSolver();
    /** Counting the solutions of a larger puzzle can take far longer than the method that was asked for. */
    private static final int LARGEST_COUNTED = 16;

    static PuzzleOutput count(Puzzle puzzle, long limit) {
        long solutions = FAST.solutions(puzzle.givens(), limit).count();
        PuzzleOutput output = new PuzzleOutput(Long.toString(solutions));
        return solutions > 0 ? output : output.withWarning(puzzle.name(), whyNoSolution(puzzle));
    }

    static SolveReport of(Method method, Puzzle puzzle) {
        Run run = method.run(puzzle.board());
        return ended(puzzle, run.ending(), run.board(), () -> stepsOf(run), run.toString());
    }

    static SolveReport ofLogic(Puzzle puzzle) {
        Derivation derivation = new LogicSolver().run(puzzle.board());
        Supplier<List<String>> steps = () -> derivation.deductions().stream().map(Object::toString).toList();
        return ended(puzzle, derivation.ending(), derivation.board(), steps, derivation.toString());
    }

    static SolveReport ofFastSolver(Puzzle puzzle) {
        Solutions solutions = FAST.solutions(puzzle.givens(), 2);
        String summary = "Solved.";
        if (solutions.count() == 0) {
            summary = whyNoSolution(puzzle);
        } else if (solutions.count() > 1) {
            summary = "Several solutions; this is one of them.";
        }
        String line = solutions.first().orElse(puzzle.givens());
        return new SolveReport(puzzle, line, List::of, summary, solutions.count() == 1);
    }

    /** For a puzzle with no solution: says so, and why if logic can tell. */
    static String whyNoSolution(Puzzle puzzle) {
        Derivation derivation = new LogicSolver().run(puzzle.board());
        if (derivation.contradiction().isEmpty()) {
            return "No solution.";
        }
        return "No solution: " + derivation.contradiction().get() + ".";
    }

    PuzzleOutput asLine() {
        PuzzleOutput output = new PuzzleOutput(line);
        return fair ? output : output.withWarning(puzzle.name(), summary);
    }

    PuzzleOutput asGrid(boolean withSteps) {
        List<String> lines = new ArrayList<>();
        if (withSteps) {
            lines.addAll(steps.get());
        }
        lines.add(Board.parse(line).toString());
        lines.add(PuzzleOutput.about(puzzle.name(), summary));
        return new PuzzleOutput(String.join("\n", lines));
    }

    /** The report on a method that may not have noticed that the puzzle has no solution, or several. */
    private static SolveReport ended(Puzzle puzzle, Ending ending, Board board, Supplier<List<String>> steps,
            String summary) {
        String line = board.toLine();
        if (ending == Ending.CONTRADICTION) {
            return new SolveReport(puzzle, line, steps, summary, false);
        }
        long solutions = puzzle.size() > LARGEST_COUNTED ? 1 : FAST.solutions(puzzle.givens(), 2).count();
        if (solutions == 1) {
            return new SolveReport(puzzle, line, steps, summary, true);
        }
        String fault = solutions == 0 ? "no solution" : "several solutions";
        return new SolveReport(puzzle, line, steps, summary + " The puzzle has " + fault + ".", false);
    }

    private static List<String> stepsOf(Run run) {
        List<String> lines = new ArrayList<>();
        for (int cycle = 1; cycle <= run.cycles().size(); cycle++) {
            lines.add("Cycle " + cycle);
            for (Step step : run.cycles().get(cycle - 1).steps()) {
                lines.add("  " + step);
            }
        }
        return lines;
    }
}
