package sudoku.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.Board;
import sudoku.common.errors.BadInputException;
import sudoku.fast.FastSolver;
import sudoku.puzzles.NonogramReader;
import sudoku.puzzles.Puzzle;

@Command(name = "solve", description = "Runs a method on each Sudoku or nonogram of a file.", sortOptions = false)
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

    @Mixin
    private TimeLimit timeLimit;

    @Mixin
    private EncodingOption encoding;

    @Override
    public void run() {
        if (limit < 1) {
            throw new BadInputException("--limit must be at least 1, not " + limit + ".");
        }
        if (steps && (count || layout == Layout.LINE || named == MethodName.FAST)) {
            throw new BadInputException("--steps does not go with --count, --format line or --method fast.");
        }
        MethodName method = Optional.ofNullable(named).orElse(steps ? MethodName.LOGIC : MethodName.FAST);
        PuzzleFile puzzles = new PuzzleFile(file, timeLimit, encoding.decoder());
        puzzles.answerEach(spec.commandLine(),
                (puzzle, number) -> timeLimit.on(puzzle.name(),
                        () -> count ? count(puzzle) : describe(puzzle, method.run(puzzle)),
                        () -> unfinished(puzzle.name(), puzzle.givens())),
                entry -> timeLimit.on(entry.name(), () -> onNonogram(entry),
                        () -> unfinished(entry.name(), ".".repeat(entry.puzzle().width() * entry.puzzle().height()))));
    }

    private String unfinished(String name, String line) {
        return count ? PuzzleFile.GAVE_UP : layout == Layout.LINE ? line : PuzzleOutput.about(name, PuzzleFile.GAVE_UP);
    }

    private PuzzleOutput onNonogram(NonogramReader.Entry entry) {
        if (named != null && named != MethodName.FAST && named != MethodName.LOGIC) {
            throw new BadInputException("--method " + named + " is for Sudoku. A nonogram takes fast or logic.");
        }
        if (count) {
            return NonogramReport.count(entry, limit);
        }
        NonogramReport report = named == MethodName.LOGIC ? NonogramReport.byLineLogic(entry)
                : steps ? NonogramReport.inSteps(entry) : NonogramReport.bySearch(entry);
        return layout == Layout.LINE ? report.asLine() : report.asGrid(steps);
    }

    private PuzzleOutput count(Puzzle puzzle) {
        long solutions = new FastSolver().solutions(puzzle.givens(), limit).count();
        return new PuzzleOutput(Long.toString(solutions), solutions > 0 ? Optional.empty()
                : Optional.of(PuzzleOutput.about(puzzle, SolveReport.whyNoSolution(puzzle))));
    }

    private PuzzleOutput describe(Puzzle puzzle, SolveReport report) {
        if (layout == Layout.LINE) {
            return new PuzzleOutput(report.line(),
                    report.fair() ? Optional.empty() : Optional.of(PuzzleOutput.about(puzzle, report.summary())));
        }
        List<String> lines = new ArrayList<>(steps ? report.steps().get() : List.of());
        lines.add(Board.parse(report.line()).toString());
        lines.add(PuzzleOutput.about(puzzle, report.summary()));
        return new PuzzleOutput(String.join("\n", lines));
    }
}
