package sudoku.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import sudoku.fast.FastSolver;
import sudoku.fast.Solutions;
import sudoku.logic.Derivation;
import sudoku.logic.LogicSolver;
import sudoku.methods.Ending;
import sudoku.methods.Method;
import sudoku.methods.Run;
import sudoku.puzzles.Puzzle;

/**
 * What a method made of a puzzle, in the one form that {@code solve} prints.
 *
 * @param line the board that it left
 * @param summary how it ended, as a sentence or two
 * @param fair false if the puzzle has no solution, or several
 */
record SolveReport(String line, Supplier<List<String>> steps, String summary, boolean fair) {
    private static final FastSolver FAST = new FastSolver();
    /** Counting the solutions of a larger puzzle can take far longer than the method that was asked for. */
    private static final int LARGEST_COUNTED = 16;

    static SolveReport of(Method method, Puzzle puzzle) {
        Run run = method.run(puzzle.board());
        return new SolveReport(run.board().toLine(), () -> stepsOf(run), run.toString(), true)
                .judged(puzzle, run.ending());
    }

    static SolveReport ofLogic(Puzzle puzzle) {
        Derivation derivation = new LogicSolver().run(puzzle.board());
        return new SolveReport(derivation.board().toLine(),
                () -> derivation.deductions().stream().map(Object::toString).toList(), derivation.toString(), true)
                .judged(puzzle, derivation.ending());
    }

    static SolveReport ofFastSolver(Puzzle puzzle) {
        Solutions solutions = FAST.solutions(puzzle.givens(), 2);
        String summary = solutions.count() == 1 ? "Solved." : "Several solutions; this is one of them.";
        return new SolveReport(solutions.first().orElse(puzzle.givens()), List::of,
                solutions.count() == 0 ? whyNoSolution(puzzle) : summary, solutions.count() == 1);
    }

    /** For a puzzle with no solution: says so, and why if logic can tell. */
    static String whyNoSolution(Puzzle puzzle) {
        return "No solution" + new LogicSolver().run(puzzle.board()).contradiction().map(proof -> ": " + proof)
                .orElse("") + ".";
    }

    private SolveReport judged(Puzzle puzzle, Ending ending) {
        if (ending == Ending.CONTRADICTION) {
            return new SolveReport(line, steps, summary, false);
        }
        long solutions = puzzle.size() > LARGEST_COUNTED ? 1 : FAST.solutions(puzzle.givens(), 2).count();
        return solutions == 1 ? this : new SolveReport(line, steps,
                summary + " The puzzle has " + (solutions == 0 ? "no solution." : "several solutions."), false);
    }

    private static List<String> stepsOf(Run run) {
        List<String> lines = new ArrayList<>();
        for (int cycle = 1; cycle <= run.cycles().size(); cycle++) {
            lines.add("Cycle " + cycle);
            run.cycles().get(cycle - 1).steps().forEach(step -> lines.add("  " + step));
        }
        return lines;
    }
}
