package sudoku.cli.solving;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.cli.terminal.EncodingOption;
import sudoku.common.errors.BadInputException;
import sudoku.logic.Hint;
import sudoku.puzzles.Puzzle;

/** {@code course hint}. */
@Command(name = "hint", description = "Explains the easiest way to the next digit of each position in a file.")
public final class HintCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = PuzzleFile.DESCRIPTION)
    private String file;

    @Option(names = "--picture", paramLabel = "SVG", description = "Also draws the first hint, in this .svg file.")
    private Path picture;

    @Mixin
    private TimeLimit timeLimit;

    @Mixin
    private EncodingOption encoding;

    @Override
    public void run() {
        if (picture != null && !picture.toString().endsWith(".svg")) {
            throw new BadInputException("--picture writes an SVG image, so its name must end in .svg.");
        }
        PuzzleFile puzzles = new PuzzleFile(file, timeLimit, encoding.decoder());
        puzzles.answerEach(spec.commandLine(), this::answerInTime);
    }

    private PuzzleOutput answerInTime(Puzzle puzzle, long number) {
        String name = puzzle.name();
        return timeLimit.on(name, () -> answer(puzzle, number), () -> PuzzleOutput.about(name, PuzzleFile.GAVE_UP));
    }

    private PuzzleOutput answer(Puzzle puzzle, long number) {
        Hint hint = Hint.of(puzzle.board());
        if (picture != null && number == 1) {
            try {
                Files.writeString(picture, hint.toSvg());
            } catch (IOException e) {
                throw new BadInputException("Cannot write the picture", e);
            }
        }
        return new PuzzleOutput(puzzle.board() + "\n" + PuzzleOutput.about(puzzle.name(), hint.toText()));
    }
}
