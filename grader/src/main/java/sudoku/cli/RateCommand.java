package sudoku.cli;

import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.logic.Rating;

@Command(name = "rate", description = "Prints each puzzle with the hardest technique that it needs.")
final class RateCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = PuzzleFile.DESCRIPTION)
    private String file;

    @Override
    public void run() {
        new PuzzleFile(file).answerEach(spec.commandLine(), (puzzle, number) -> {
            Rating rating = Rating.of(puzzle.board());
            return new PuzzleOutput(puzzle.givens() + "\t" + rating, rating.kind() != Rating.Kind.NO_SOLUTION
                    ? Optional.empty() : Optional.of(PuzzleOutput.about(puzzle, SolveReport.whyNoSolution(puzzle))));
        });
    }
}
