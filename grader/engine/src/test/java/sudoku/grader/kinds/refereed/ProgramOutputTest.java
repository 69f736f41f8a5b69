package sudoku.grader.kinds.refereed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.referee.Answer;
import sudoku.referee.Ruling;

/** Finding an answer among prompts and notes. A bar stands for a line break. */
class ProgramOutputTest {
    private static final String RIGHT = "1 2\n3 4\n";

    @ParameterizedTest
    @ValueSource(strings = {"1 2|3 4|Solved in 3 ms", "Enter a puzzle: 1 2|3 4", "Enter a puzzle1 2|3 4", "> > 1 2|3 4",
        "Solution:|1 2|3 4|-----|Bye", "1 2|row 1 is done|3 4|row 2 is done", "問題を入力：1 2|3 4|終了", "DEBUG|1 2|3 4",
        "Size? Rows? 1 2|3 4||nodes=17"})
    void aRightAnswerIsFoundAmongNotes(String printed) {
        assertThat(read(printed, ProgramOutputTest::strictly)).isEqualTo(new ProgramOutput.Found(RIGHT, false));
    }

    @Test
    void thereMayBeThousandsOfNotes() {
        assertThat(read("trying a digit|".repeat(20_000) + "1 2|3 4", ProgramOutputTest::strictly).answer())
                .isEqualTo(RIGHT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 1|3 4|1 2|3 4", "Try: 2 1|3 4|Try: 1 2|3 4", "1 2|3 4|17", "1 2|3 4|or|4 3|2 1"})
    void oneOfSeveralAnswersIsLeftToTheInstructor(String printed) {
        assertThat(read(printed, ProgramOutputTest::strictly))
                .isEqualTo(new ProgramOutput.Found(printed.replace('|', '\n'), true));
    }

    @Test
    void soIsAnyUnderARefereeThatReadsEverything() {
        Function<String, Optional<Ruling>> lenient =
                text -> Optional.of(text.strip().equals("yes") ? Ruling.solved() : Ruling.wrong("No", "It is no."));

        assertThat(read("yes|Took 3 ms", lenient).isInDoubt()).isTrue();
        assertThat(read("no|yes", lenient).isInDoubt()).isTrue();
        assertThat(read("no|Took 3 ms", lenient).isInDoubt()).isFalse();
    }

    @Test
    void aWrongAnswerIsJudgedWithoutItsNotes() {
        assertThat(read("Solution:|2 1|3 4", ProgramOutputTest::strictly))
                .isEqualTo(new ProgramOutput.Found("2 1\n3 4\n", false));
    }

    private static ProgramOutput.Found read(String printed, Function<String, Optional<Ruling>> referee) {
        return new ProgramOutput(printed.replace('|', '\n'), referee).read();
    }

    private static Optional<Ruling> strictly(String text) {
        try {
            boolean isRight = Arrays.deepEquals(new Answer(text).numbers(2, 2, 1, 4), new int[][] {{1, 2}, {3, 4}});
            return Optional.of(isRight ? Ruling.solved() : Ruling.wrong("Out of order", "Sort them."));
        } catch (Answer.Unreadable gibberish) {
            return Optional.empty();
        }
    }
}
