package sudoku.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_1;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.Board;
import sudoku.Cell;
import sudoku.kernel.view.View;
import sudoku.methods.GenerateAndTest;
import sudoku.methods.PartialDomains;
import tech.tablesaw.api.ColumnType;
import tech.tablesaw.api.Table;

class NotebookTest {
    private record Effort(String method, int cellsLeft) { }

    @Test
    void theReplayOfAMillionMovesIsSmall() {
        View view = Notebook.replay(new GenerateAndTest(1_000_000), PROBLEM_1.board()).view();
        assertThat(view.html()).hasSizeLessThan(120_000);
        assertThat(view.text()).endsWith("1,125,084 moves in all.");
    }

    @Test
    void aSolversReasonsStayTextInAReplay() {
        View view = Notebook.replay(board -> board.place(new Cell(1, 1), 1, "\"></script><b>"), Board.empty(4)).view();
        assertThat(view.html()).doesNotContain("</script><b>").contains("&lt;/script&gt;&lt;b&gt;");
    }

    @Test
    void aSolverThatThrowsCanStillBeReplayedUpToThatPoint() {
        View view = Notebook.replay(board -> {
            board.place(new Cell(1, 1), 1);
            board.place(new Cell(1, 2), 5);
        }, Board.empty(4)).view();
        assertThat(view.text()).contains("r1c2 cannot hold 5", "1. r1c1 = 1");
    }

    @Test
    void anySolverGetsItsEntryInTheReportsTable() {
        assertThat(Notebook.solvableProblems(PartialDomains.reconstructed())).isEqualTo("1,3");
        assertThat(Notebook.solvableProblems(board -> Notebook.todo())).isEqualTo("not attempted yet");
    }

    @Test
    void theGradersJudgeNamesASolversFirstWrongMove() {
        assertThat(Notebook.tryOnProblems(board -> board.place(new Cell(1, 1), 7)).toText())
                .contains("problem-1: stuck", "problem-3: wrong", "move 1, r1c1 = 7");
    }

    @Test
    void recordsBecomeATableThatCanBeCharted() {
        Table table = Notebook.tableOf(List.of(new Effort("scan", 51), new Effort("search", 0)));
        assertThat(table.columnNames()).containsExactly("method", "cells left");
        assertThat(table.types()).containsExactly(ColumnType.STRING, ColumnType.LONG);
        assertThat(Notebook.chart(table, "cells").toText()).containsPattern("scan +51");
        assertThatIllegalArgumentException().isThrownBy(() -> Notebook.logChart(table, "cells"))
                .withMessageContaining("cannot show 0");
    }
}
