package sudoku.cli.solving;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import picocli.CommandLine;
import sudoku.cli.terminal.Progress;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.text.TerminalText;
import sudoku.puzzles.NonogramReader;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.PuzzleFormatException;
import sudoku.puzzles.PuzzleReader;
import sudoku.puzzles.ReportPuzzles;

/** The puzzles that an argument names: those of a file, those on standard input, or one of the report's. */
record PuzzleFile(String argument, TimeLimit limit, TextDecoder decoder) {
    static final String DESCRIPTION =
            "A file of puzzles, - for standard input, or figure-1, problem-1, problem-2 or problem-3.";

    static final String GAVE_UP = "gave up";

    private static final int START_BYTES = 65_536;
    private static final Pattern NONOGRAM_NAME = Pattern.compile("(?is).*\\.(non|nonpack|nin|mk|cwd|g)");
    /** A size and then a heading of rows or columns, as in a .non file; or the root element of a file in XML. */
    private static final Pattern NONOGRAM_KEYS =
            Pattern.compile("(?ism)\\b(width|height)\\W+\\d.*^(rows|columns)\\W*$|<puzzleset\\b");

    /** What a command does with each puzzle. Puzzles are numbered from 1. */
    @FunctionalInterface
    interface Work {
        PuzzleOutput on(Puzzle puzzle, long number);
    }

    /** Gives the puzzles of a file, one at a time. */
    private interface PuzzleStream<P> {
        Optional<? extends P> next() throws IOException;
    }

    private record Numbered<P>(P puzzle, long number) { }

    /** Prints the answer for each puzzle, in order. A file of nonograms is refused. */
    void answerEach(CommandLine command, Work work) {
        answerEach(command, work, nonogram -> {
            throw new BadInputException(TerminalText.of(source()) + " holds nonograms, which only solve takes.");
        });
    }

    /** Prints the answer for each puzzle, in order, whether they are Sudokus or nonograms. */
    void answerEach(CommandLine command, Work work, Function<NonogramReader.Entry, PuzzleOutput> onNonogram) {
        // On a terminal, the progress bar may be on the line.
        String erase = Progress.isOnTerminal() ? Progress.ERASE_LINE : "";
        limit.watch(() -> printAll(command, work, onNonogram), news -> command.getErr().println(erase + news));
    }

    private void printAll(CommandLine command, Work work, Function<NonogramReader.Entry, PuzzleOutput> onNonogram) {
        Optional<Puzzle> builtIn = ReportPuzzles.named(argument);
        if (builtIn.isPresent() && !isRegularFile()) {
            command.getOut().println(work.on(builtIn.get(), 1).result());
            return;
        }
        try (InputStream input = new BufferedInputStream(open())) {
            byte[] start = startOf(input);
            Charset charset = decoder.charsetOf(source(), start);
            if (!charset.name().startsWith("UTF-")) {
                decoder.tell(source(), charset.name());
            }
            if (holdsNonograms(new String(start, charset))) {
                NonogramReader reader = new NonogramReader(input, source(), charset);
                print(command, reader::next, numbered -> onNonogram.apply(numbered.puzzle()));
            } else {
                PuzzleReader reader = new PuzzleReader(input, source(), charset);
                print(command, reader::next, numbered -> work.on(numbered.puzzle(), numbered.number()));
            }
        } catch (IOException e) {
            throw explained(e);
        }
    }

    private <P> void print(CommandLine command, PuzzleStream<P> puzzles, Function<Numbered<P>, PuzzleOutput> work) {
        AtomicLong read = new AtomicLong();
        Supplier<Optional<Numbered<P>>> numbered =
                () -> next(puzzles).map(puzzle -> new Numbered<P>(puzzle, read.incrementAndGet()));
        long printed = new OrderedPipeline<>(numbered, work).print(command, total());
        if (printed == 0) {
            throw new BadInputException(TerminalText.of(source()) + " holds no puzzle.");
        }
    }

    /** Under another name, or on standard input, a nonogram is known by its keys. */
    private boolean holdsNonograms(String start) {
        return NONOGRAM_NAME.matcher(argument).matches() || NONOGRAM_KEYS.matcher(start).find();
    }

    /** A file may be of any length, so its start decides how it is read. */
    private static byte[] startOf(InputStream input) throws IOException {
        byte[] start = new byte[START_BYTES];
        input.mark(start.length);
        // One read, which waits for no more than a line that someone is typing.
        int length = Math.max(0, input.read(start));
        input.reset();
        return Arrays.copyOf(start, length);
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

    private <P> Optional<? extends P> next(PuzzleStream<P> reader) {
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
        try (InputStream input = new BufferedInputStream(open())) {
            byte[] start = startOf(input);
            Charset charset = decoder.charsetOf(source(), start);
            PuzzleStream<Object> reader;
            if (holdsNonograms(new String(start, charset))) {
                reader = new NonogramReader(input, source(), charset)::next;
            } else {
                reader = new PuzzleReader(input, source(), charset)::next;
            }
            while (reader.next().isPresent()) {
                count++;
            }
            return count;
        } catch (IOException willStopTheCommandThereToo) {
            return count;
        }
    }

    private BadInputException explained(IOException cause) {
        if (cause instanceof PuzzleFormatException) {
            return new BadInputException(TerminalText.of(cause.getMessage()));
        }
        return new BadInputException("Cannot read " + source(), cause);
    }

    private boolean isRegularFile() {
        return !argument.equals("-") && Files.isRegularFile(Path.of(argument));
    }

    private String source() {
        return argument.equals("-") ? "standard input" : argument;
    }
}
