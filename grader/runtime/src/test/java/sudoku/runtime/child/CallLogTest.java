package sudoku.runtime.child;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import sudoku.runtime.child.CallLog.LoggedCall;

class CallLogTest {
    @AfterEach
    void closeTheLog() {
        CallLog.close();
    }

    @Test
    void eachMethodIsLoggedOnceAndOnlyWhileTheLogIsOpen() {
        CallLog.note("sudoku.Board#rows");
        CallLog log = CallLog.open();
        CallLog.note("sudoku.Board#peers");
        CallLog.note("sudoku.Board#peers");
        CallLog.note("Cell7#settle#12");

        assertThat(log.calls()).containsExactlyInAnyOrder(LoggedCall.ofKits("sudoku.Board", "peers"),
                new LoggedCall("Cell7", "settle", 12, ""));
    }

    @Test
    void aCallIsTracedThroughTheVariablesThatKeptItsResult() {
        CallLog.open();
        CallLog.note("sudoku.Board#peers");
        CallLog.closeFor("Cell1#first");
        CallLog.open();
        CallLog.noteReading("Cell1#first");
        CallLog.closeFor("Cell2#second");

        CallLog log = CallLog.open();
        CallLog.noteReading("Cell2#second");

        assertThat(log.calls()).containsExactly(new LoggedCall("sudoku.Board", "peers", 0, "second"));
    }
}
