package sudoku.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.Board;
import sudoku.fast.FastSolver;
import sudoku.grader.errors.BadInputException;
import sudoku.puzzles.Puzzle;

@Command(name = "solve", description = "Runs a method on each puzzle of a file.", sortOptions = false)
final class SolveCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = PuzzleFile.DESCRIPTION)
    private String file;

    @Option(names = "--method", paramLabel = "NAME",
            description = "One of ${COMPLETION-CANDIDATES}. Default: fast, or logic with --steps.")
    private MethodName named;

    @Option(names = "--format", paramLabel = "FORMAT", defaultValue = "grid",
            description = "grid (the default), or line: a line a puzzle, with . where a cell is left.")
    private Layout layout;

    @Option(names = "--steps", description = "Also lists each step with its reason.")
    private boolean steps;

    @Option(names = "--count", description = "Prints each puzzle's number of solutions instead.")
    private boolean count;

    @Option(names = "--limit", paramLabel = "N", defaultValue = "10000",
            description = "Where --count stops. Default: ${DEFAULT-VALUE}.")
    private long limit;

    @Override
    public void run() {
        if (limit < 1) {
            throw new BadInputException("--limit must be at least 1, not " + limit + ".");
        }
        if (steps && (count || layout == Layout.LINE || named == MethodName.FAST)) {
            throw new BadInputException("--steps does not go with --count, --format line or --method fast.");
        }
        MethodName method = Optional.ofNullable(named).orElse(steps ? MethodName.LOGIC : MethodName.FAST);
        new PuzzleFile(file).answerEach(spec.commandLine(),
                (puzzle, number) -> count ? count(puzzle) : describe(puzzle, method.run(puzzle)));
    }

    private Answer count(Puzzle puzzle) {
        long solutions = new FastSolver().solutions(puzzle.givens(), limit).count();
        return new Answer(Long.toString(solutions),
                solutions > 0 ? Optional.empty() : Optional.of(Answer.about(puzzle, Account.whyNoSolution(puzzle))));
    }

    private Answer describe(Puzzle puzzle, Account account) {
        if (layout == Layout.LINE) {
            return new Answer(account.line(),
                    account.fair() ? Optional.empty() : Optional.of(Answer.about(puzzle, account.summary())));
        }
        List<String> lines = new ArrayList<>(steps ? account.steps().get() : List.of());
        lines.add(Board.parse(account.line()).toString());
        lines.add(Answer.about(puzzle, account.summary()));
        return new Answer(String.join("\n", lines));
    }
}
