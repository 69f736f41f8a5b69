package sudoku.cli.solving;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.cli.terminal.EncodingOption;
import sudoku.common.errors.BadInputException;
import sudoku.puzzles.NonogramReader;
import sudoku.puzzles.Puzzle;

/** {@code course solve}. */
@Command(name = "solve", description = "Runs a method on each Sudoku or nonogram of a file.", sortOptions = false)
public final class SolveCommand implements Runnable {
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
        PuzzleFile puzzles = new PuzzleFile(file, timeLimit, encoding.decoder());
        puzzles.answerEach(spec.commandLine(), (puzzle, number) -> answerInTime(puzzle), this::answerInTime);
    }

    private PuzzleOutput answerInTime(Puzzle puzzle) {
        return timeLimit.on(puzzle.name(), () -> answer(puzzle), () -> unfinished(puzzle.name(), puzzle.givens()));
    }

    private PuzzleOutput answerInTime(NonogramReader.Entry entry) {
        int cells = entry.puzzle().width() * entry.puzzle().height();
        return timeLimit.on(entry.name(), () -> answer(entry), () -> unfinished(entry.name(), ".".repeat(cells)));
    }

    /** What is printed for a puzzle that ran out of time. */
    private String unfinished(String name, String line) {
        if (count) {
            return PuzzleFile.GAVE_UP;
        }
        return layout == Layout.LINE ? line : PuzzleOutput.about(name, PuzzleFile.GAVE_UP);
    }

    private PuzzleOutput answer(Puzzle puzzle) {
        if (count) {
            return SolveReport.count(puzzle, limit);
        }
        SolveReport report = method().run(puzzle);
        return layout == Layout.LINE ? report.asLine() : report.asGrid(steps);
    }

    private MethodName method() {
        if (named != null) {
            return named;
        }
        return steps ? MethodName.LOGIC : MethodName.FAST;
    }

    private PuzzleOutput answer(NonogramReader.Entry entry) {
        if (named != null && named != MethodName.FAST && named != MethodName.LOGIC) {
            throw new BadInputException("--method " + named + " is for Sudoku. A nonogram takes fast or logic.");
        }
        if (count) {
            return NonogramReport.count(entry, limit);
        }
        NonogramReport report;
        if (named == MethodName.LOGIC) {
            report = NonogramReport.byLineLogic(entry);
        } else if (steps) {
            report = NonogramReport.inSteps(entry);
        } else {
            report = NonogramReport.bySearch(entry);
        }
        return layout == Layout.LINE ? report.asLine() : report.asGrid(steps);
    }
}
