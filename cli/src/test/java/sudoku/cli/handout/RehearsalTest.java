package sudoku.cli.handout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.Students;
import sudoku.grader.intake.Uploads;
import sudoku.grader.loading.Assignments;

@Tag("slow")
class RehearsalTest {
    private static final String IDLE = Students.TINY_SOLVER.replace("== 4", "== 0");
    private static final String THROWS =
            Students.TINY_SOLVER.replace(Students.FILL_THE_CORNER, "throw new Error(\"Oops\");");

    @TempDir
    Path folder;

    private final List<String> news = new ArrayList<>();

    @Test
    void aSoundAssignmentHasOnlyItsSolutionsScoreToTell() throws IOException {
        assertThat(rehearse()).containsExactly("tiny: the model solution earns 30 of 30.");
    }

    @Test
    void aSolutionLeftInTheStarterIsRefused() {
        assertThatThrownBy(() -> rehearse("starter/src/main/java/Mine.java", "// TODO\n" + Students.TINY_SOLVER))
                .hasMessageContaining("earns full marks");
    }

    @Test
    void soIsOneLeftInItsNotebook() {
        assertThatThrownBy(() -> rehearse("starter/tiny.ipynb", notebookOf(Students.TINY_SOLVER)))
                .hasMessageContaining("tiny.ipynb earns full marks");
    }

    @Test
    void andAHiddenTest() {
        assertThatThrownBy(() -> rehearse("hidden-tests/ATest.java", "", "starter/src/test/java/ATest.java", ""))
                .hasMessageContaining("ATest.java has the name of a hidden test");
    }

    @Test
    void andAFileOfHiddenPuzzles() {
        String yaml = Students.TINY + "  - {name: exam, file: starter/exam.txt, hidden: true, points: 1}";

        assertThatThrownBy(() -> rehearse("assignment.yml", yaml, "starter/exam.txt", ".234341221434321"))
                .hasMessageContaining("exam.txt is hidden");
    }

    @Test
    void testsThatNoStudentCouldRunAreRefusedToo() {
        assertThatThrownBy(() -> rehearse("assignment.yml", Students.TINY + "tests: {visible: 5}",
                "starter/src/test/java/ATest.java", "class ATest {")).hasMessageContaining("tests must compile");
    }

    @Test
    void lesserSlipsAreToldBeforeAModelSolutionThatLosesPointsIsRefused() {
        String partial = Students.TINY_SOLVER.replace("== 4", "== 4 && board.digitAt(new Cell(1, 2)) == 2");

        assertThatThrownBy(() -> rehearse("starter/src/main/java/Mine.java", partial, "README.md",
                "[Key](solution/Mine.java)",
                "starter/copy.ipynb", notebookOf("check(\"search.ipynb\", \"search\")"),
                "wrong-solutions/Idle.java", IDLE,
                "solution/Mine.java", IDLE)).hasMessageContaining("its own model solution loses points");
        assertThat(news).satisfiesExactly(
                    check -> assertThat(check).endsWith("should be check(\"copy.ipynb\", \"tiny\")."),
                    starter -> assertThat(starter).contains("earns 10 of 30 as it is"),
                    solution -> assertThat(solution).contains("earns 0 of 30. The first thing to fix is: Leaves"),
                    failure -> assertThat(failure).contains("fails first, second, third in the grader"),
                    link -> assertThat(link).contains("solution/Mine.java, which students will not get"));
    }

    @Test
    void wrongSolutionsThatShowTheirWordsAreOnlyCounted() throws IOException {
        assertThat(rehearse("wrong-solutions/Idle.java", "// check shows: Leaves the board  as it was \r\n" + IDLE,
                "wrong-solutions/two-files/Mine.java", THROWS.replace("\"Oops\"", "Helper.WORD"),
                "wrong-solutions/two-files/Helper.java",
                "// Check shows: Oops\nclass Helper { static final String WORD = \"Oops\"; }",
                "wrong-solutions/no-words/Mine.java", IDLE, "wrong-solutions/README.md", "Notes")).containsExactly(
                    "tiny: the model solution earns 30 of 30.",
                    "tiny: tried 3 wrong solutions, and each loses points.");
    }

    @Test
    void aWrongSolutionThatOnlyAHiddenPuzzleCatchesIsRefused() {
        String yaml = Students.TINY + "  - {name: exam, generate: {size: 4}, hidden: true, points: 1}";
        String search = """
                import sudoku.*;
                class Mine implements Solver {
                    public void solve(Board board) {
                        if (board.isFull()) { return; }
                        Cell cell = board.emptyCells().get(0);
                        for (int digit = 1; digit <= board.size(); digit++) {
                            board.place(cell, digit);
                            if (Clash.find(board).isEmpty()) { solve(board); }
                            if (board.isSolved()) { return; }
                            board.erase(cell);
                        }
                    }
                }""";

        assertThatThrownBy(() -> rehearse("assignment.yml", yaml, "solution/Mine.java", search,
                "wrong-solutions/Idle.java", IDLE, "wrong-solutions/only-small/Mine.java", Students.TINY_SOLVER))
                .hasMessageContaining("only-small loses no points in a student's check");
    }

    @Test
    void wordsThatTheFirstThingToFixLacksAreTold() throws IOException {
        assertThat(rehearse("wrong-solutions/Mine.java", THROWS + " // check shows: Is too slow").get(1))
                .containsSubsequence("does not show \"Is too slow\"", "Mine.java", "Throws an exception", "Oops");
    }

    @Test
    void wordsThatComeOnlyInALaterFixAreToldToo() throws IOException {
        String twoMistakes = IDLE.replace("if (board.size() == 0)",
                "if (board.digitAt(new Cell(1, 2)) == 2) { throw new Error(); } if (board.size() == 0)");

        assertThat(rehearse("wrong-solutions/Mine.java",
                "// check shows: Throws an exception\n// check shows: Leaves the board as it was\n" + twoMistakes))
                .filteredOn(line -> line.contains("does not show")).singleElement().asString()
                .contains("does not show \"Leaves the board as it was\"");
    }

    @Test
    void aWrongSolutionThatDoesNotCompileProvesNothingUnlessItSaysSo() throws IOException {
        assertThat(rehearse("wrong-solutions/Typo.java", IDLE.replace("board.size()", "board.sise()"),
                "wrong-solutions/Meant.java", "// check shows: Does not compile\n" + IDLE.replace(";", "")))
                .filteredOn(line -> line.contains(".java")).singleElement().asString()
                .containsSubsequence("Typo.java", "cannot be run", "Does not compile");
    }

    @Test
    void aProfitThatIsNegatedInTheRulingButNotInTheTargetsIsRefused() {
        String referee = """
                import java.util.*;
                import sudoku.referee.*;
                public class Profit implements Referee {
                    public String generate(PuzzleOptions options, Random random) { return "any"; }
                    public Ruling judge(String puzzle, Answer answer) {
                        return Ruling.solvedAtCost(-answer.numbers(1, 1, 0, 9)[0][0]);
                    }
                    public List<Target> targets(String puzzle) {
                        return List.of(new Target("greedy", 5), new Target("best", 9));
                    }
                }""";
        String yaml = """
                format: 1
                title: Profit
                referee: Profit.java
                limits: {cpu-seconds: 1, memory-mb: 48}
                cost: {steps: 1_000, valid-percent: 20}
                puzzles: [{name: only, generate: {count: 1}, points: 10}]
                """;

        assertThatThrownBy(() -> rehearse("assignment.yml", yaml, "Profit.java", referee, "solution/Mine.java",
                "class Mine { public static void main(String[] words) { System.out.println(9); } }"))
                .hasMessageContainingAll("costs -9", "5 (greedy), 9 (best)", "the targets must be too");
    }

    private List<String> rehearse(Object... changes) throws IOException {
        Path tiny = Uploads.write(folder.resolve("tiny"), "assignment.yml", Students.TINY,
                "solution/Mine.java", Students.TINY_SOLVER, "starter/src/main/java/Mine.java", IDLE);
        new Rehearsal(Assignments.read(Uploads.write(tiny, changes)), news::add).run(Students.COMPILERS);
        return news;
    }

    private static String notebookOf(String code) {
        return "{\"cells\": [{\"cell_type\": \"code\", \"source\": [\"" + code.replace("\"", "\\\"") + "\"]}]}";
    }
}
