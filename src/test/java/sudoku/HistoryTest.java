package sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final Cell FIRST = new Cell(1, 1);
    private static final Cell SECOND = new Cell(1, 2);

    private final Board board = Board.empty(4);

    @Test
    void recordsEachChangeWithItsReason() {
        board.place(FIRST, 1, "a hunch");
        board.place(FIRST, 1);
        board.erase(FIRST);
        board.erase(FIRST);
        assertThat(board.history().moves()).hasToString("[r1c1 = 1: a hunch, erase r1c1]");
        assertThat(board.history().placements()).isEqualTo(1);
    }

    @Test
    void marksTheMovesOfAFill() {
        board.place(SECOND, 2);
        board.fill(Board.parse("12..............").toArray());
        assertThat(board.history().standing()).extracting(Move::byFill).containsExactly(false, true);
    }

    @Test
    void aMillionMovesLeaveABoundedRecordThatStillKnowsWhatStands() {
        for (int move = 0; move < 1_000_000; move++) {
            board.place(SECOND, move % 4 + 1);
        }
        board.place(FIRST, 3);
        History history = board.history();
        assertThat(history.count()).isEqualTo(1_000_001);
        assertThat(history.moves()).hasSize(History.MOVES_KEPT);
        assertThat(history.snapshots()).hasSizeBetween(100, 200)
                .last().satisfies(snapshot -> assertThat(snapshot.moves()).isGreaterThan(990_000));
        assertThat(history.standing()).extracting(Move::number).containsExactly(1_000_000L, 1_000_001L);
    }

    @Test
    void aLongReasonIsCutAndAMissingOneIsEmpty() {
        board.place(FIRST, 1, "x".repeat(100_000));
        board.place(SECOND, 2, null);
        assertThat(board.history().moves()).extracting(move -> move.reason().length()).containsExactly(200, 0);
    }
}
