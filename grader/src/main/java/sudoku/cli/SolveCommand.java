package sudoku.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.SolutionCounter;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.report.TerminalText;
import sudoku.methods.CellChoice;
import sudoku.methods.Ending;
import sudoku.methods.HiddenSingles;
import sudoku.methods.Run;
import sudoku.methods.Search;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.PuzzleFormatException;
import sudoku.puzzles.PuzzleReader;
import sudoku.puzzles.ReportPuzzles;

@Command(name = "solve", description = "Runs a method on each puzzle of a file.", sortOptions = false)
final class SolveCommand implements Runnable {
    private static final SolutionCounter COUNTER = new Search(new HiddenSingles(), CellChoice.FEWEST_CANDIDATES);

    private enum Format {
        GRID, LINE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE",
            description = "A file of puzzles, - for standard input, or figure-1, problem-1, problem-2 or problem-3.")
    private String file;

    @Option(names = "--method", paramLabel = "NAME", defaultValue = "search",
            description = "One of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private MethodName method;

    @Option(names = "--format", paramLabel = "FORMAT", defaultValue = "grid",
            description = "grid (the default), or line: a line a puzzle, with . where a cell is left.")
    private Format format;

    @Option(names = "--steps", description = "Also lists each step with its reason, cycle by cycle.")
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
        if (steps && (count || format == Format.LINE)) {
            throw new BadInputException("--steps does not go with --count or --format line.");
        }
        Optional<Puzzle> builtIn = ReportPuzzles.named(file);
        if (builtIn.isPresent() && !Files.isRegularFile(Path.of(file))) {
            solve(builtIn.get());
            return;
        }
        String source = file.equals("-") ? "standard input" : file;
        try (InputStream input = file.equals("-") ? System.in : Files.newInputStream(Path.of(file))) {
            solveAll(new PuzzleReader(input, source), source);
        } catch (PuzzleFormatException e) {
            throw new BadInputException(TerminalText.of(e.getMessage()));
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + source, e);
        }
    }

    private void solveAll(PuzzleReader reader, String source) throws IOException {
        Optional<Puzzle> puzzle = reader.next();
        if (puzzle.isEmpty()) {
            throw new BadInputException(source + " holds no puzzle.");
        }
        // An error on the output means that its reader, head for one, has seen enough.
        for (; puzzle.isPresent() && !spec.commandLine().getOut().checkError(); puzzle = reader.next()) {
            solve(puzzle.get());
        }
    }

    private void solve(Puzzle puzzle) {
        PrintWriter out = spec.commandLine().getOut();
        if (count) {
            out.println(COUNTER.count(puzzle.board(), limit));
            return;
        }
        Run run = method.method().run(puzzle.board());
        if (format == Format.LINE) {
            out.println(run.board().toLine());
            if (run.ending() == Ending.CONTRADICTION) {
                spec.commandLine().getErr().println(puzzle + ": " + run);
            }
            return;
        }
        for (int cycle = 1; steps && cycle <= run.cycles().size(); cycle++) {
            out.println("Cycle " + cycle);
            run.cycles().get(cycle - 1).steps().forEach(step -> out.println("  " + step));
        }
        out.println(run.board());
        out.println(puzzle + ": " + run);
    }
}
