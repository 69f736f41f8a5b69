package sudoku.cli.solving;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.cli.terminal.EncodingOption;
import sudoku.logic.Rating;
import sudoku.puzzles.Puzzle;

/** {@code course rate}. */
@Command(name = "rate", description = "Prints each puzzle with the hardest technique that it needs.")
public final class RateCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = PuzzleFile.DESCRIPTION)
    private String file;

    @Mixin
    private TimeLimit timeLimit;

    @Mixin
    private EncodingOption encoding;

    @Override
    public void run() {
        PuzzleFile puzzles = new PuzzleFile(file, timeLimit, encoding.decoder());
        puzzles.answerEach(spec.commandLine(), (puzzle, number) -> rateInTime(puzzle));
    }

    private PuzzleOutput rateInTime(Puzzle puzzle) {
        return timeLimit.on(puzzle.name(), () -> rate(puzzle), () -> puzzle.givens() + "\t" + PuzzleFile.GAVE_UP);
    }

    private static PuzzleOutput rate(Puzzle puzzle) {
        Rating rating = Rating.of(puzzle.board());
        PuzzleOutput output = new PuzzleOutput(puzzle.givens() + "\t" + rating);
        if (rating.kind() == Rating.Kind.NO_SOLUTION) {
            return output.withWarning(puzzle.name(), SolveReport.whyNoSolution(puzzle));
        }
        return output;
    }
}
