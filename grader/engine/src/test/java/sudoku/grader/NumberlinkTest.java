package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.referee.Answer;
import sudoku.referee.Referee;

/** The referee and the model solution of numberlink. In an answer, a slash stands for the end of a line. */
class NumberlinkTest {
    private static final Referee REFEREE = ShippedReferees.of("numberlink", "NumberlinkReferee");
    private static final String PUZZLE = "4 5\n1 - - - 2\n- 3 - - -\n- - - 3 -\n- - 1 2 -\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 DDDRR/2 DDDL/3 RRD       | Solved.
            3 URRDLDR//  1 DDRDR/2 DDDL | Solved.
            1 DDDRR/2 DDDL             | Leaves numbers unlinked. It has no path for 3.
            3 RRD/1 RRDDD              | Runs into a path or a number. The path of 1 runs through r2c3
            1 DRDDR                    | Runs into a path or a number. The path of 1 runs through r2c2
            1 DDRLDRR                  | Runs into a path or a number. The path of 1 runs through r3c1
            1 DUDDDRR                  | Runs into a path or a number. The path of 1 runs through r1c1
            1 DDDRRUD                  | Runs into a path or a number. The path of 1 runs through r4c3
            1 DDDR                     | Ends a path in the wrong place. The path of 1 ends at r4c2
            1 LLUUU                    | Leaves the grid. The path of 1 steps off it at r1c1.
            2 DDDD                     | Leaves the grid. The path of 2 steps off it at r4c5.
            """)
    void anyAnswerThatObeysTheRulesCountsAndAnyOtherIsToldWhich(String answer, String ruling) {
        assertThat(REFEREE.judge(PUZZLE, new Answer(answer.replace('/', '\n'))).toString()).startsWith(ruling);
    }

    @ParameterizedTest
    @CsvSource({"4 DD, puzzle's numbers", "- DD, puzzle's numbers", "1 ddd, a step other than", "1, should have 2",
        "1 DDDRR/1 DDDRR, Line 2 is a second path"})
    void anAnswerInAnotherFormIsUnreadable(String answer, String why) {
        assertThatExceptionOfType(Answer.Unreadable.class)
                .isThrownBy(() -> REFEREE.judge(PUZZLE, new Answer(answer.replace('/', '\n'))))
                .withMessageContaining(why);
    }

    @Test
    void theModelAlsoSolvesPuzzlesInWhichCellsMustStayEmpty(@TempDir Path folder) throws IOException {
        List<String> puzzles = List.of("3 3\n1 1 -\n- - -\n- - -", "3 4\n- - - -\n1 2 2 1\n- - - -",
                "5 5\n- - - - -\n- 1 - 2 -\n- - - - -\n- 2 - 1 -\n- - - - -", "1 4\n- 7 - 7");

        assertThat(ShippedReferees.solvedByTheModel("numberlink", "NumberlinkReferee.java", puzzles, folder))
                .isEqualTo(4);
    }

    @Test
    @EnabledIfSystemProperty(named = "puzzles", matches = ".+")
    void theModelSolvesNineInTenOfThePublicPuzzlesOfUpTo225Cells(@TempDir Path folder) throws IOException {
        List<String> puzzles = ShippedReferees.publicGrids("numberlink.txt").stream()
                .filter(puzzle -> puzzle.split("\\s+").length - 2 <= 225).toList();

        assertThat(puzzles).hasSize(136);
        assertThat(ShippedReferees.solvedByTheModel("numberlink", "NumberlinkReferee.java",
                puzzles.stream().filter(NumberlinkTest::hasAllItsRows).toList(), folder)).isGreaterThanOrEqualTo(123);
    }

    /** One public puzzle lacks a row. It counts as not solved. */
    private static boolean hasAllItsRows(String puzzle) {
        return puzzle.lines().count() == 1 + Integer.parseInt(puzzle.split("\\s+")[0]);
    }
}
