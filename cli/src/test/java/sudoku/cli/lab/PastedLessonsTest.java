package sudoku.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.grader.report.Feedback;

/** All of a lesson's code, with its answers, is pasted into an assignment's notebook, whose solver then calls it. */
@Tag("slow")
class PastedLessonsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            lesson-1 | backtrack(board, board.emptyCells());               | problem-1 problem-2 problem-3
            lesson-2 | cellDomains(board);                                 | problem-1
            lesson-3 | backtrack(board, lackingOn(board));                 | problem-1 problem-2 problem-3
            lesson-4 | singles(board, everywhere);                         | problem-1 problem-2 problem-3
            lesson-5 | search(board, each -> fewestCandidates(each));      | problem-1 problem-2 problem-3
            lesson-6 | mySolver(board);                                    | problem-1 problem-2 problem-3
            lesson-7 | solveWithPointing(board);                           | problem-1 problem-2 problem-3
            lesson-8 | board.fill(Board.parse(new Eager().solve(board.toLine())).toArray()); \
            | problem-1 problem-2 problem-3
            """)
    void itEarnsItsMarks(String name, String call, String solved, @TempDir Path folder)
            throws IOException {
        Lesson lesson = Lesson.named(name);
        // The cells that only time a race would add most of a minute.
        List<String> cells = new ArrayList<>(lesson.notebook().cells().stream()
                .map(cell -> cell.isCode() && (!cell.tags().contains("timed") || cell.source().contains("class "))
                        ? cell.source() : "").toList());
        lesson.exercises().forEach(exercise -> cells.set(exercise.cell(), exercise.answer()));
        cells.add("public class MySolver implements Solver { public void solve(Board board) { " + call + " } }");
        cells.add("tryOnProblems(new MySolver())");

        Feedback feedback = Checks.of(cells, "lab-1994", folder);

        assertThat(feedback.rows()).as(feedback.toString()).filteredOn(Feedback.ScoreLine::full)
                .extracting(Feedback.ScoreLine::name).containsExactly(solved.split(" "));
        assertThat(feedback.remarks()).noneMatch(remark -> remark.contains("may have cost"));
    }
}
