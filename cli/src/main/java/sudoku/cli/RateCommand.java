package sudoku.cli;

import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.logic.Rating;
import sudoku.puzzles.Puzzle;

@Command(name = "rate", description = "Prints each puzzle with the hardest technique that it needs.")
final class RateCommand implements Runnable {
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
        puzzles.answerEach(spec.commandLine(), (puzzle, number) ->
                timeLimit.on(puzzle.name(), () -> rate(puzzle), () -> puzzle.givens() + "\t" + PuzzleFile.GAVE_UP));
    }

    private static PuzzleOutput rate(Puzzle puzzle) {
        Rating rating = Rating.of(puzzle.board());
        return new PuzzleOutput(puzzle.givens() + "\t" + rating, rating.kind() != Rating.Kind.NO_SOLUTION
                ? Optional.empty() : Optional.of(PuzzleOutput.about(puzzle, SolveReport.whyNoSolution(puzzle))));
    }
}
