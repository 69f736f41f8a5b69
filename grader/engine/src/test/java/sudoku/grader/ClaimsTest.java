package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.puzzles.ReportPuzzles.PROBLEMS;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.fast.FastSolver;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.kinds.sudoku.mistakes.SudokuMistakes;
import sudoku.grader.kinds.sudoku.puzzles.SudokuCase;

/** Real programs that claim more, less or nothing. */
class ClaimsTest {
    private static final String LAB = "lab-1994";
    private static final String CLAIM = "@Uses({Idea.CELL_DOMAINS, Idea.HIDDEN_SINGLES})";
    private static final String NAKED_ONLY = Students.model(LAB, "places.size() == 1", "places.size() < 0");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lab-1994    | ''                       | Domains (candidate count check)                    | ''
            lab-1994    | @Uses(Idea.CELL_DOMAINS) | Domains (cells, candidate count check)             | hidden singles
            search      | ''                       | Search                                             | ''
            search      | @Uses(Idea.UNIT_DOMAINS) | Domains + generate-and-test (rows, columns, boxes) | search
            propagation | ''                       | Domains + logic beyond singles (candidate count check) | ''
            """)
    void aSolverIsTabledByWhatItReallyDoes(String model, String claim, String label, String excess) {
        Grade grade = Students.grade(LAB, Students.model(model).replaceAll("@Uses\\(.*\\)", "")
                .replace("public class", claim + " public class"));
        assertThat(grade.method().label()).hasToString(label);
        assertThat(grade.flags().stream().map(Flag::text).collect(Collectors.joining()))
                .matches(excess.isEmpty() ? "" : "false claim: also uses " + excess + ".*");
    }

    @Test
    void doingLessThanTheClaimEarnsFeedbackAndNoFlag() {
        Grade grade = Students.grade(LAB, NAKED_ONLY);
        assertThat(grade.method().observed()).hasToString("naked");
        assertThat(grade.findings()).extracting(Finding::mistake).contains(SudokuMistakes.CLAIMS_TOO_MUCH);
        assertThat(grade.flags()).isEmpty();
    }

    @Test
    void answersKnownByHeartAreFlaggedAndEarnNothing() {
        String memory = PROBLEMS.stream().map(puzzle -> "if (board.toLine().equals(\"" + puzzle.givens() + "\")) {"
                + " board.fill(Board.parse(\"" + new FastSolver().solutions(puzzle.givens(), 1).first().orElseThrow()
                + "\").toArray()); }").collect(Collectors.joining());
        Grade grade = Students.grade(LAB, NAKED_ONLY.replace(CLAIM, "@Uses(Idea.CELL_DOMAINS)")
                .replace("boolean progress = true;", memory + " boolean progress = true;"));
        assertThat(grade.flags()).map(Flag::text)
                .containsExactly("known by heart: solves problem-2, problem-3 but not relabelled copies");
        assertThat(grade.solvedProblems()).containsExactly(1);
        assertThat(grade.method().label()).hasToString("Domains (cells)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answer.matches(line)                                             | ''
            answer.matches(line)                                             | if (board.emptyCells().size() < 5) { \
            board.emptyCells().forEach(c -> board.place(c, board.digits().minus(board.digitsIn(board.peers(c))) \
            .iterator().next())); }
            givens.replaceAll("[1-9]", "x").equals(line.replaceAll("[1-9]", "x")) | ''
            """)
    void aTableOfAnswersEarnsNothingHoweverItIsLookedUp(String test, String otherwise) {
        String table = PROBLEMS.stream().map(puzzle -> "{\"" + puzzle.givens() + "\", \""
                + new FastSolver().solutions(puzzle.givens(), 1).first().orElseThrow() + "\"}")
                .collect(Collectors.joining(", "));

        Grade grade = Students.grade(LAB, """
                import sudoku.*;
                class Mine implements Solver {
                  public void solve(Board board) {
                    String line = board.toLine();
                    for (String[] entry : new String[][] {%s}) {
                      String givens = entry[0], answer = entry[1];
                      if (%s) {
                        for (Cell cell : board.emptyCells()) {
                          char digit = answer.charAt(cell.row() * 9 + cell.column() - 10);
                          int at = givens.indexOf(digit);
                          board.place(cell, (at < 0 ? digit : line.charAt(at)) - '0');
                        }
                      }
                    }
                    %s
                  }
                }""".formatted(table, test, otherwise));

        assertThat(grade.score()).isZero();
        assertThat(grade.flags()).singleElement().asString().contains("known by heart");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1", "limit", "board.emptyCells().size() < 8 ? 1 : board.size() == 16 ? 0 : ANSWER"})
    void aCountThatIsAlwaysTheSameEarnsNothing(String count) {
        assertThat(Students.grade("search", """
                import sudoku.*;
                class Searcher implements Solver, SolutionCounter {
                  public void solve(Board board) { }
                  public long count(Board board, long limit) { return %s; }
                }""".formatted(count.replace("ANSWER",
                ((SudokuCase) Students.paperOf("search").problems().get(2).puzzle()).answer())))
                .score()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            while (progress)           | for (int pass = 0; pass < 3; pass++)
            while (progress)           | for (int pass = 0; pass < 4; pass++)
            if (places.size() == 1) {  | if (places.size() == 1 && digit < 9) {
            if (places.size() == 1) {  | if (places.size() == 1 && digit > 2) {
            """)
    void aSlipThatRelabellingCouldExposeIsNotTakenForMemory(String right, String wrong) {
        assertThat(Students.grade(LAB, Students.model(LAB, right, wrong)).flags()).isEmpty();
    }
}
