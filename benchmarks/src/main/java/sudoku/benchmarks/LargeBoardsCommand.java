package sudoku.benchmarks;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudoku.Board;
import sudoku.Cell;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.PuzzleReader;

@Command(name = "large", description = "Processor time to solve large boards, beside the SAT solver CaDiCaL.")
final class LargeBoardsCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Puzzles that have a solution.")
    private Path set;

    @Option(names = "--cadical", paramLabel = "PROGRAM", defaultValue = "cadical")
    private String cadical;

    @Option(names = "--rounds", paramLabel = "N", defaultValue = "5", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds;

    @Override
    public Integer call() throws Exception {
        List<Puzzle> puzzles;
        try (InputStream input = Files.newInputStream(set)) {
            puzzles = new PuzzleReader(input, set.toString()).readAll();
        }
        Path folder = Files.createTempDirectory("large");
        try {
            for (int index = 0; index < puzzles.size(); index++) {
                Files.writeString(folder.resolve(index + ".cnf"), formulaOf(puzzles.get(index).board()));
            }
            System.out.println(puzzles.size() + " puzzles");
            System.out.println(new Race()
                    .enter("course solve", () -> ProcessorTime.millisFor(puzzles.size(), "[1-9A-P]+",
                            "\"$@\" 2>/dev/null", Programs.course("solve", "--format", "line", set)))
                    .enter("CaDiCaL", () -> ProcessorTime.millisFor(puzzles.size(), "s SATISFIABLE",
                            "for file in \"$2\"/*.cnf; do \"$1\" -q -n \"$file\"; done",
                            List.of(cadical, folder.toString())))
                    .run(rounds, "ms"));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
        return 0;
    }

    /** The plain encoding: exactly one digit in each cell, and exactly one place in each unit for each digit. */
    private static String formulaOf(Board board) {
        int size = board.size();
        List<String> clauses = new ArrayList<>();
        for (Cell cell : board.cells()) {
            addExactlyOne(IntStream.rangeClosed(1, size).map(digit -> variable(cell, digit, size)).toArray(), clauses);
            if (!board.isEmpty(cell)) {
                clauses.add(variable(cell, board.digitAt(cell), size) + " 0");
            }
        }
        board.units().forEach(unit -> IntStream.rangeClosed(1, size).forEach(digit ->
                addExactlyOne(unit.cells().stream().mapToInt(cell -> variable(cell, digit, size)).toArray(), clauses)));
        return "p cnf " + size * size * size + " " + clauses.size() + "\n" + String.join("\n", clauses) + "\n";
    }

    private static void addExactlyOne(int[] variables, List<String> clauses) {
        clauses.add(IntStream.of(variables).mapToObj(Integer::toString).collect(Collectors.joining(" ", "", " 0")));
        for (int one = 0; one < variables.length; one++) {
            for (int other = 0; other < one; other++) {
                clauses.add(-variables[one] + " " + -variables[other] + " 0");
            }
        }
    }

    private static int variable(Cell cell, int digit, int size) {
        return ((cell.row() - 1) * size + cell.column() - 1) * size + digit;
    }
}
