package sudoku.grader.kinds.refereed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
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

        assertThat(read("yes|Took 3 ms", lenient).mayMissARightOne()).isTrue();
        assertThat(read("no|yes", lenient).mayMissARightOne()).isTrue();
        assertThat(read("no|Took 3 ms", lenient).mayMissARightOne()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2|3 4 (230 tries)", "1 2|3 4 Done in 9 tries", "1 2|3 4Done in 9 tries", "1 2|3 4 12 ms",
        "1 2 // row 0|3 4 // row 1", "1 2 ok 7|3 4 took 2 more tries", "Size? 1 2|3 4 nodes: 17", "1 2 (5)|3 4",
        "Row 1: 1 2|Row 2: 3 4", "row 1 1 2|row 2 3 4", "Row 1: 1 2 <- 0|Row 2: 3 4 <- 1", "1 2|3 4 試行 230 回",
        "Try 1|Solution:|1 2 # 0|3 4 # 1|Took 3 ms", "9|1 2 # 0|3 4 # 1|17"})
    void aNoteOnTheLinesOfARightAnswerNeverCostsItsPointsInSilence(String printed) {
        assertThat(List.of(read(printed, ProgramOutputTest::strictly), read(printed, ProgramOutputTest::byItsNumbers)))
                .allMatch(found -> found.mayMissARightOne() || byItsNumbers(found.answer()).orElseThrow().isSolved());
    }

    @Test
    void thatHoldsAfterThousandsOfNotesAndForLinesOfAnyLength() {
        assertThat(read("trying a digit|".repeat(20_000) + "1 2|3 4 (230 tries)", ProgramOutputTest::strictly)
                .mayMissARightOne()).isTrue();
        assertThat(read("1 # 1 of 2|2 3 4 # 2", ProgramOutputTest::byItsNumbers).mayMissARightOne()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 1|3 4", "2 1|3 4 (230 tries)", "2 1 // row 0|3 4 // row 1", "1 2|3 4 1", "1 2 0|3 4 0",
        "1 2|3 45 tries", "1 2|3 4.5", "Row 1: 2 1|Row 2: 3 4", "No solution found"})
    void aWrongAnswerIsNotHeldWithNotesOrWithout(String printed) {
        assertThat(read(printed, ProgramOutputTest::strictly).mayMissARightOne()).isFalse();
        assertThat(read(printed, ProgramOutputTest::byItsNumbers).mayMissARightOne()).isFalse();
    }

    @Test
    void aWrongAnswerInTheRightFormHasNoNote() {
        Function<String, Optional<Ruling>> primes = text -> switch (text.strip()) {
            case "prime" -> Optional.of(Ruling.solved());
            case "not prime" -> Optional.of(Ruling.wrong("Misses a prime", "7 is one."));
            default -> Optional.empty();
        };

        assertThat(read("not prime", primes).mayMissARightOne()).isFalse();
        assertThat(read("prime after 3 divisions", primes).mayMissARightOne()).isTrue();
    }

    @Test
    void aWrongAnswerIsJudgedWithoutItsNotes() {
        assertThat(read("Solution:|2 1|3 4", ProgramOutputTest::strictly))
                .isEqualTo(new ProgramOutput.Found("2 1\n3 4\n", false));
    }

    private static ProgramOutput.Found read(String printed, Function<String, Optional<Ruling>> referee) {
        return new ProgramOutput(printed.replace('|', '\n'), referee).read();
    }

    /** A referee that reads anything, and passes over all but the numbers. */
    private static Optional<Ruling> byItsNumbers(String text) {
        boolean isRight = text.replaceAll("\\D+", " ").strip().equals("1 2 3 4");
        return Optional.of(isRight ? Ruling.solved() : Ruling.wrong("Out of order", "Sort them."));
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
