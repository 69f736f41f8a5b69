package sudoku.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.Board;
import sudoku.fast.FastSolver;

/** The ways in which people write a puzzle down. Each takes a puzzle's line. */
enum Written {
    LINE(line -> line),
    ZEROS(line -> line.replace('.', '0')),
    RATED(line -> line + " 7.2 # from the club"),
    COUNTED(line -> line + ":1:" + solution(line)),
    KAGGLE(line -> "17," + line.replace('.', '0') + "," + solution(line)),
    QUOTED(line -> "\"" + line + "\";\"hard\""),
    ROWS_ON_A_LINE(line -> rows(line, row -> row).replace('\n', ' ').strip()),
    ROWS(line -> rows(line, row -> row)),
    STARS(line -> rows(line.replace('.', '*'), row -> row)),
    UNDERSCORES(line -> rows(line.replace('.', '_'), row -> String.join(" ", row.split("")))),
    EULER(line -> "Grid 07\n" + rows(line.replace('.', '0'), row -> row)),
    BORDERS(line -> Board.parse(line).toString()),
    REPORT(line -> Board.parse(line).toString().replace('-', '=').replaceAll("(?m)^", "\t")),
    BOX_DRAWING(line -> Board.parse(line).toString().replace('-', '─').replace('|', '│').replace('+', '┼')),
    SIMPLE_SUDOKU(line -> Board.parse(line).toString().replace(" ", "").replaceAll("(?m)^\\+|\\+$", "*")),
    BANDS_APART(line -> Board.parse(line).toString().replaceAll("[-+|]", "")),
    DASHES(line -> rows(line.replace('.', '-'), row -> row)),
    LINE_OF_DASHES(line -> line.replace('.', '-')),
    CROSSES(line -> rows(line.replace('.', 'x'), row -> String.join(" ", row.split("")))),
    NUMBERS(line -> rows(line, row -> fields(row, "0", "  "))),
    COMMAS(line -> rows(line, row -> fields(row, "", ","))),
    SEMICOLONS(line -> rows(line, row -> "\"" + fields(row, "", "\";\"") + "\"")),
    TABS(line -> rows(line, row -> fields(row, "", "\t"))),
    SHEET_WITH_MARGIN(line -> "Week 3,,,\n" + rows(line, row -> "," + fields(row, "", ","))),
    ARRAY(line -> rows(line, row -> "  {" + fields(row, "0", ", ") + "},")),
    SIZE_AND_DASHES(line -> size(line) + ",3,3;\n" + rows(line, row -> fields(row, "-", ",") + ";")),
    SIZE_AND_MINUS_ONES(line -> size(line) + "\n1\n" + rows(line, row -> fields(row, "-1", "\t"))),
    JSON(line -> json(line, "0")),
    JSON_NULLS(line -> json(line, "null")),
    JSON_NANS(line -> json(line, "NaN")),
    JSON_QUOTED(line -> json(line, ".").replaceAll("[.\\d]+", "\"$0\"")),
    JSON_WITH_SOLUTION(line -> "{\"id\": 7, \"board\": " + json(line, "0") + ", \"solution\": "
            + json(solution(line), "0") + "}"),
    JSON_A_CELL_A_LINE(line -> ("{\"board\": " + json(line, "null") + "}").replaceAll("[\\[{,]", "$0\n  ")
            .replaceAll("[]}]", "\n$0"));

    private final Function<String, String> writer;

    Written(Function<String, String> writer) {
        this.writer = writer;
    }

    String of(Puzzle puzzle) {
        return writer.apply(puzzle.givens()) + "\n";
    }

    static List<String> read(String file) throws IOException {
        return read(file.getBytes(UTF_8)).stream().map(Puzzle::givens).toList();
    }

    static List<Puzzle> read(byte[] file) throws IOException {
        return new PuzzleReader(new ByteArrayInputStream(file), "set.txt").readAll();
    }

    private static String solution(String line) {
        return new FastSolver().solutions(line, 1).first().orElseThrow();
    }

    private static int size(String line) {
        return (int) Math.sqrt(line.length());
    }

    private static String json(String line, String blank) {
        return "[" + rows(line, row -> "[" + fields(row, blank, ", ") + "]").replace("\n", ", ") + "]";
    }

    private static String rows(String line, UnaryOperator<String> writer) {
        int size = size(line);
        return IntStream.range(0, size).mapToObj(row -> writer.apply(line.substring(row * size, (row + 1) * size)))
                .collect(Collectors.joining("\n"));
    }

    private static String fields(String row, String blank, String delimiter) {
        return row.chars().mapToObj(symbol -> symbol == '.' ? blank : "" + Character.digit(symbol, 26))
                .collect(Collectors.joining(delimiter));
    }
}
