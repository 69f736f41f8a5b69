package sudoku.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private static final String ERASE = "\r\u001B[K";

    @Test
    void appearsOnceTheJobIsSlowAndMakesWayForResults() {
        StringWriter terminal = new StringWriter();
        AtomicLong clock = new AtomicLong();
        try (Progress progress = new Progress(new PrintWriter(terminal), "puzzles", () -> 3000, clock::get)) {
            progress.advance(1000, () -> terminal.write("one\n"));
            clock.set(1_000_000_000);
            progress.advance(1000, () -> terminal.write("two\n"));
            progress.advance(1000, () -> terminal.write("three\n"));
        }
        assertThat(terminal).hasToString("one\ntwo\n[####################----------] 2,000 of 3,000 puzzles" + ERASE
                + "three\n[##############################] 3,000 of 3,000 puzzles" + ERASE);
    }
}
