package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sudoku.grader.Students.model;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.kinds.sudoku.mistakes.SudokuMistakes;
import sudoku.grader.loading.Assignments;

/** Each solver is a model solution with one typical slip, and the first thing to fix must be that slip. */
@Tag("slow")
class PlantedBugsTest {
    private static final String LAB = "lab-1994";
    private static final String UNITS = "Unit unit : board.units()";
    private static final String LOOP = "boolean progress = true;";
    private static final String OWN_COPY = "solve(Board given) { Board board = given.copy();";
    private static final String END_OF_SOLVE = "\n        }\n    }";
    private static final String PEERS = "board.digitsIn(board.peers(cell))";
    private static final String BACKTRACKER = """
            import sudoku.*;
            class Mine implements Solver {
              public void solve(Board board) { fill(board); }
              boolean fill(Board board) {
                if (board.isFull()) { return true; }
                Cell cell = board.emptyCells().get(0);
                for (int digit : board.digits().minus(board.digitsIn(board.peers(cell)))) {
                  board.place(cell, digit);
                  if (fill(board)) { return true; }
                }
                board.erase(cell);
                return false;
              }
            }""";

    static Stream<Arguments> stalls() {
        return Stream.of(
                lab(SudokuMistakes.MISSES_HIDDEN_IN_COLUMNS,
                        "column \\d has one place left for \\d, r\\dc\\d; your solver finds"
                        + " these in rows and boxes, never in columns", "if (places.size() == 1)",
                        "if (places.size() == 1 && unit.kind() != Unit.Kind.COLUMN)"),
                lab(SudokuMistakes.MISSES_HIDDEN_IN_ROWS, "in columns, never in rows", UNITS,
                        "Unit unit : board.columns()"),
                lab(SudokuMistakes.MISSES_HIDDEN_SINGLES, "never looks for these", "places.size() == 1",
                        "places.size() < 0"),
                lab(SudokuMistakes.STOPS_EARLY, "run again on its own result, it gets further", "while (progress)",
                        "if (progress)"),
                lab(SudokuMistakes.PLACES_NOTHING, "placed no digit", "solve(Board board) {", OWN_COPY),
                lab(SudokuMistakes.LOOPS_WHEN_STUCK, "placing no more.*one place left.*Mine.java, line \\d+",
                        "while (progress)", "while (!board.isFull())", UNITS, "Unit unit : board.rows()"),
                lab(SudokuMistakes.LOOPS_WHEN_STUCK, "more time would not help", "solve(Board board) {", OWN_COPY,
                        "while (progress)", "while (!board.isFull())", UNITS, "Unit unit : board.rows()", END_OF_SOLVE,
                        "} given.fill(board.toArray()); }"),
                lab(SudokuMistakes.MISSES_HIDDEN_IN_COLUMNS, "nothing unless it finishes", "solve(Board board) {",
                        OWN_COPY,
                        UNITS, "Unit unit : board.rows()", END_OF_SOLVE,
                        "} if (board.isFull()) { given.fill(board.toArray()); } }"),
                arguments("propagation", SudokuMistakes.NEEDS_A_TECHNIQUE, "Hidden pair: in ",
                        model("propagation", "progress |= narrowHiddenPairs(domains, unit);", "")),
                arguments("propagation", SudokuMistakes.MISSES_NAKED_SINGLES, "has no candidate but",
                        model("propagation", "get(cell).size() == 1", "get(cell).size() == 1 && board.boxes().stream()"
                                + ".anyMatch(box -> places(domains, box, domains.get(cell).only())"
                                + ".equals(List.of(cell)))")),
                arguments(LAB, SudokuMistakes.GIVES_UP, "though the puzzle has a solution",
                        BACKTRACKER.replace("return true; }\n    }", "return true; } break;\n    }")));
    }

    static Stream<Arguments> wrongDigits() {
        return Stream.of(
                lab(SudokuMistakes.UNFOUNDED_DIGIT, "astray at move \\d+, r\\dc\\d = \\d.*could still be any of \\{",
                        "places.size() == 1", "places.size() >= 1"),
                arguments(LAB, SudokuMistakes.IGNORES_BOXES, "astray at move 1.*box \\d", BACKTRACKER.replace(
                        ".minus(" + PEERS + ")", ".minus(board.digitsIn(board.row(cell.row())))"
                                + ".minus(board.digitsIn(board.column(cell.column())))")),
                lab(SudokuMistakes.USES_OLD_CANDIDATES, "already had \\d at r\\dc\\d", "places.get(0), digit",
                        "unit.cells().stream().filter(board::isEmpty).findFirst().get(), digit"),
                arguments(LAB, SudokuMistakes.UNFOUNDED_DIGIT, "astray", BACKTRACKER.replace("board.erase(cell);", "")),
                arguments("search", SudokuMistakes.WRONG_COUNT, "should be \\d+, but was 1\\.",
                        model("search", "return search(limit,", "return search(1,")),
                arguments("propagation", SudokuMistakes.ASSUMES_NINE, "This board has 4 rows", model("propagation",
                        "        boolean progress = true;", "board.row(9); boolean progress = true;")));
    }

    static Stream<Arguments> crashes() {
        return Stream.of(
                lab(SudokuMistakes.COUNTS_FROM_ZERO, "Mine.java, line \\d+ .*new Cell\\(0, 0\\)", LOOP,
                        LOOP + " new Cell(0, 0);"),
                lab(SudokuMistakes.OFF_THE_EDGE, "Index 9 out of bounds.*seen\\[d]", LOOP,
                        LOOP + " int[] seen = new int[9]; for (int d : board.digits()) { seen[d]++; }"),
                arguments(LAB, SudokuMistakes.CHANGES_A_GIVEN, "is a given",
                        BACKTRACKER.replace("board.erase(cell);", "board.row(cell.row()).forEach(board::erase);")),
                lab(Mistakes.CHANGES_WHILE_LOOPING, "ConcurrentModification", LOOP, LOOP
                        + " List<Cell> open = board.emptyCells(); for (Cell each : open) { open.remove(each); }"),
                lab(SudokuMistakes.ENDLESS_RECURSION, "StackOverflowError.*solve\\(board\\)", LOOP,
                        LOOP + " solve(board);"),
                lab(SudokuMistakes.READS_INPUT, "Scanner", LOOP,
                        LOOP + " new java.util.Scanner(System.in).nextLine();"),
                lab(Mistakes.CRASHES, "InputMismatchException", LOOP,
                        LOOP + " new java.util.Scanner(\"x\").nextInt();"),
                lab(Mistakes.EXITS, "line \\d+ .*System.exit\\(0\\)", LOOP, LOOP + " System.exit(0);"),
                lab(Mistakes.CRASHES, "NullPointerException.*\"name\"", LOOP,
                        LOOP + " String name = null; name.trim();"),
                lab(Mistakes.COMPILE_ERROR, "cannot find symbol.*Mine.java, line \\d+ bool progress", LOOP,
                        "bool progress = true;"));
    }

    static Stream<Arguments> loopsAndSearches() {
        String counter = "public class Searcher implements Solver, sudoku.SolutionCounter {"
                + " public long count(Board b, long limit) { throw new Error(); }";
        return Stream.of(
                arguments(LAB, SudokuMistakes.GOES_ON_AFTER_FAILURE, "every candidate of r\\dc\\d had failed",
                        BACKTRACKER
                        .replace("Cell cell = board.emptyCells().get(0);", "for (Cell cell : board.emptyCells()) {")
                        .replace("board.erase(cell);", "board.erase(cell); }")),
                arguments(LAB, SudokuMistakes.UNDOES_THE_SOLUTION, "solved at move \\d+",
                        BACKTRACKER.replace("if (fill(board)) { return true; }", "fill(board);")),
                lab(SudokuMistakes.ENDLESS_SEARCH, "needs a search.*StackOverflowError", "Idea.HIDDEN_SINGLES",
                        "Idea.SEARCH",
                        END_OF_SOLVE, "} if (!board.isFull()) { search(); } } void search() { search(); }"),
                lab(SudokuMistakes.LOOPS_BEFORE_MOVING, "made no move.*line \\d+ .*while \\(n < 9\\)", LOOP,
                        LOOP + "\nint n = 0; while (n < 9) { n *= 2; }"),
                arguments("search", SudokuMistakes.DOES_NOT_SEARCH, "stopped with \\d+ cells left",
                        model(LAB, "public class MySolver implements Solver {", counter)),
                arguments("search", SudokuMistakes.DOES_NOT_SEARCH, "placed no digit",
                        "import sudoku.*; " + counter + " public void solve(Board board) { } }"),
                arguments("propagation", SudokuMistakes.STOPS_AT_NINE, "This board has 16 rows",
                        model("propagation", "digit <= unit.cells().size()", "digit <= 9")));
    }

    static Stream<Arguments> beyondPuzzles() {
        return Stream.of(
                arguments("propagation", Mistakes.FAILS_HIDDEN_TESTS, "fails 1 of 9", model("propagation",
                        "return narrowHidden(2, domains, unit);", "return narrowHidden(2, domains, unit)"
                                + " || unit.number() == 5 && domains.size() == 5 &&"
                                        + " domains.containsValue(DigitSet.of(1, 2));")),
                arguments("propagation", Mistakes.STYLE, "line \\d+ .*Put braces around the body of this 'if'",
                        model("propagation", "boolean changed = false;",
                                "boolean changed = false; if (howMany < 0) return true;")),
                arguments("search", SudokuMistakes.NO_COUNTER, "SolutionCounter", model("search",
                        "Solver, SolutionCounter", "Solver", "@Override\n    public long", "public long")));
    }

    @ParameterizedTest(name = "{1}: {2}")
    @MethodSource({"stalls", "wrongDigits", "crashes", "loopsAndSearches", "beyondPuzzles"})
    void theFirstThingToFixIsTheSlipAndNobodyIsFlagged(String assignment, Mistake mistake, String words,
            String source) throws IOException {
        Grade grade = assignment.equals(LAB) ? Students.gradeOn(labWithLessTime(), source)
                : Students.grade(assignment, source);
        Finding first = grade.findings().get(0);
        String said = first.text() + first.code().stream()
                .map(line -> " " + line.where() + " " + line.code() + " " + line.remark()).reduce("", String::concat);
        assertThat(first.mistake()).as(said).isEqualTo(mistake);
        assertThat(said).containsPattern(words);
        assertThat(grade.flags()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static boolean narrowHiddenP | private static boolean narrowHiddenP | narrowHiddenPairs.*must not be private
            narrowHiddenPairs            | pairs                                | cannot find symbol.*narrowHiddenPairs
            """)
    void workThatTheTestsCannotCallMayBeRightAndSoIsFlagged(String right, String wrong, String words) {
        Grade grade = Students.grade("propagation", model("propagation", right, wrong));

        assertThat(grade.findings().get(0).mistake()).isEqualTo(Mistakes.DOES_NOT_FIT_THE_TESTS);
        assertThat(grade.findings().get(0).text()).containsPattern(words);
        assertThat(grade.flags()).singleElement().asString().containsPattern("may have cost points.*" + words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"System.exit(0);", "throw new IllegalStateException();"})
    void aSearchThatEndsBadlyOnAFullBoardIsStillASearch(String ending) {
        Grade grade = Students.grade(LAB,
                BACKTRACKER.replace("isFull()) { return true; }", "isFull()) { " + ending + " }"));

        assertThat(grade.method().observed()).hasToString("search");
    }

    @Test
    void aSlowSearchIsToldToGuessElsewhereOnlyIfItsMovesShowThatItCould() {
        String fewest = "Cell cell = board.emptyCells().stream().min(java.util.Comparator.comparingInt("
                + "each -> -board.digitsIn(board.peers(each)).size())).get();";
        String hardSixteen = Students.paperOf("search").problems().get(1).puzzle().text();

        assertThat(slowOn(hardSixteen, BACKTRACKER)).containsPattern("tried \\d digits in r.*fewest choices");
        assertThat(slowOn(hardSixteen, BACKTRACKER.replace("Cell cell = board.emptyCells().get(0);", fewest)))
                .doesNotContain("candidate");
    }

    /** A slip that loops takes all the time that it is given, on each puzzle. */
    private static String labWithLessTime() throws IOException {
        return Students.edited(Files.readString(Assignments.named(LAB).source().path().resolve("assignment.yml")),
                "cpu-seconds: 3", "cpu-seconds: 1");
    }

    private static String slowOn(String puzzle, String source) {
        Grade grade = Students.gradeOn("""
                format: 1
                title: One puzzle
                limits: {cpu-seconds: 0.5, memory-mb: 48}
                puzzles: [{name: one, givens: "%s", points: 1}]""".formatted(puzzle), source);
        assertThat(grade.findings().get(0).mistake()).isEqualTo(SudokuMistakes.TOO_SLOW);
        return grade.findings().get(0).text();
    }

    private static Arguments lab(Mistake mistake, String words, String... edits) {
        return arguments(LAB, mistake, words, model(LAB, edits));
    }
}
