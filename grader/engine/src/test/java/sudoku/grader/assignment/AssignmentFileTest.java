package sudoku.grader.assignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.grader.kinds.Problem;
import sudoku.grader.loading.Assignments;

class AssignmentFileTest {
    private static final String FORMAT_1 = """
            format: 1
            title: Warm-up
            limits:
              cpu-seconds: 1.5
              memory-mb: 64
            puzzles:
              - name: problem-1
                points: 7
              - name: small
                givens: 0003040000201000
                points: 3
            notes:
              - method: [SEARCH]
                text: Next week.
            """;

    @TempDir
    Path folder;

    @Test
    void readsFormat1() throws IOException {
        Assignment assignment = read(FORMAT_1);
        assertThat(assignment.title()).isEqualTo("Warm-up");
        assertThat(assignment.limits()).isEqualTo(new Limits(Duration.ofMillis(1_500), 64));
        assertThat(assignment.maxScore()).isEqualTo(10);
        assertThat(ProblemSet.publicPartOf(assignment).problems().get(1).puzzle().text()).isEqualTo("...3.4....2.1...");
        assertThat(assignment.puzzles().map(Puzzles::notes).orElse(List.of())).extracting(MethodNote::text)
                .containsExactly("Next week.");
    }

    @Test
    void aFileSavedOnWindowsOrCopiedFromAWebPageReadsTheSame() throws IOException {
        assertThat(draw("\uFEFF" + FORMAT_1.replace("\n", "\r\n"))).isEqualTo(draw(FORMAT_1));
        assertThat(draw(FORMAT_1.replace(' ', '\u00A0'))).isEqualTo(draw(FORMAT_1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            format: 1        | format: 2        | line 1: format 2 needs a newer kit
            title:           | titel:           | line 2: 'titel' is not one of format, title
            title: Warm-up   | format: 1        | line 2: 'format' is given twice
            title: Warm-up   | title: a: b      | line 2: not YAML
            1.5              | soon             | line 4: 'cpu-seconds' must be a number from 0.5 to 600, not soon
            memory-mb: 64    | ""               | line 4: 'limits' needs 'memory-mb'
            problem-1        | problem-4        | line 7: problem-4 needs 'givens'
            points: 7        | points: -7       | line 8: 'points' must be a number from 0
            name: small      | name: problem-1  | line 10: there is already a puzzle called problem-1
            0003040000201000 | 0003040000200000 | line 10: small has several solutions
            0003040000201000 | 3003040000201000 | line 10: small has no solution: row 1 has 3 at both r1c1 and r1c4
            0003040000201000 | 0003             | line 10: A board has 16, 81, 256 or 625 cells
            SEARCH           | GUESSING         | line 13: GUESSING is not one of
            """)
    void aMistakeIsReportedWithItsLine(String right, String wrong, String message) {
        assertThatExceptionOfType(BadInputException.class).isThrownBy(() -> draw(FORMAT_1.replace(right, wrong)))
                .withMessageContaining("assignment.yml, " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '  - {name: a, points: 1, file: absent.txt}'                         | absent.txt does not exist
            '  - {name: a, points: 1, file: a.txt, generate: {}}'                | only one of
            '  - {name: a, points: 1, generate: {needs: luck}}'                  | luck is not one of
            '  - {name: a, points: 1, generate: {size: 6}}'                      | 6 is not one of [4, 9, 16, 25]
            '  - {name: a, points: 1, generate: {size: 4, needs: x-wing}}'       | Found no 4×4 puzzle
            '  - {name: a, points: 1, generate: {remove: 3}, hidden: true}'      | a has several solutions
            '  - {name: a, points: 1, generate: {}, hidden: ja}'                 | must be true or false, not ja
            'method: {requires: [naked, search], points: 5}'                     | only be required by itself
            'method: {requires: naked}'                                          | go together
            'style: {points: 5, rules: mine.xml}'                                | there is no file
            'leaderboard: {cpu-seconds: 5}'                                      | needs 'file' or 'generate'
            """)
    void soIsOneInAnyOtherPart(String line, String message) {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> draw(FORMAT_1.replace("notes:", line + "\nnotes:")))
                .withMessageContaining("assignment.yml, line 12: ").withMessageContaining(message);
    }

    private List<Problem> draw(String text) throws IOException {
        return ProblemSet.of(read(text), "secret").problems();
    }

    private Assignment read(String text) throws IOException {
        Files.writeString(folder.resolve(Kit.ASSIGNMENT_FILE), text);
        return Assignments.read(folder);
    }
}
