package sudoku.cli;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import picocli.CommandLine;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.text.TerminalText;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.PuzzleFormatException;
import sudoku.puzzles.PuzzleReader;
import sudoku.puzzles.ReportPuzzles;

/** The puzzles that an argument names: those of a file, those on standard input, or one of the report's. */
record PuzzleFile(String argument) {
    static final String DESCRIPTION =
            "A file of puzzles, - for standard input, or figure-1, problem-1, problem-2 or problem-3.";

    /** What a command does with each puzzle. Puzzles are numbered from 1. */
    @FunctionalInterface
    interface Work {
        PuzzleOutput on(Puzzle puzzle, long number);
    }

    private record Numbered(Puzzle puzzle, long number) { }

    /** Prints the answer for each puzzle, in order. */
    void answerEach(CommandLine command, Work work) {
        Optional<Puzzle> builtIn = ReportPuzzles.named(argument).filter(puzzle -> !isRegularFile());
        if (builtIn.isPresent()) {
            command.getOut().println(work.on(builtIn.get(), 1).result());
            return;
        }
        try (InputStream input = open()) {
            PuzzleReader reader = new PuzzleReader(input, source());
            AtomicLong read = new AtomicLong();
            OrderedPipeline<Numbered> pipeline = new OrderedPipeline<>(
                    () -> next(reader).map(puzzle -> new Numbered(puzzle, read.incrementAndGet())),
                    task -> work.on(task.puzzle(), task.number()));
            if (pipeline.print(command, total()) == 0) {
                throw new BadInputException(TerminalText.of(source()) + " holds no puzzle.");
            }
        } catch (IOException e) {
            throw explained(e);
        }
    }

    private InputStream open() throws IOException {
        if (argument.equals("-")) {
            return System.in;
        }
        // Only Files says why it failed in a form that we can put into words, and only FileInputStream reads a pipe.
        Path path = Path.of(argument);
        if (Files.isDirectory(path)) {
            throw new BadInputException(TerminalText.of(argument) + " is a folder, not a file of puzzles.");
        }
        return Files.isReadable(path) ? new FileInputStream(argument) : Files.newInputStream(path);
    }

    private Optional<Puzzle> next(PuzzleReader reader) {
        try {
            return reader.next();
        } catch (IOException e) {
            throw explained(e);
        }
    }

    /** For the progress bar, a file's puzzles are counted on the side. */
    private LongSupplier total() {
        if (!Progress.isOnTerminal() || !isRegularFile()) {
            return () -> 0;
        }
        CompletableFuture<Long> total = CompletableFuture.supplyAsync(this::count);
        return () -> total.getNow(0L);
    }

    private long count() {
        long count = 0;
        try (InputStream input = open()) {
            PuzzleReader reader = new PuzzleReader(input, source());
            while (reader.next().isPresent()) {
                count++;
            }
            return count;
        } catch (IOException willStopTheCommandThereToo) {
            return count;
        }
    }

    private BadInputException explained(IOException cause) {
        return cause instanceof PuzzleFormatException ? new BadInputException(TerminalText.of(cause.getMessage()))
                : new BadInputException("Cannot read " + source(), cause);
    }

    private boolean isRegularFile() {
        return !argument.equals("-") && Files.isRegularFile(Path.of(argument));
    }

    private String source() {
        return argument.equals("-") ? "standard input" : argument;
    }
}
