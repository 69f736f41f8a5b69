package sudoku.runtime.child;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.runtime.check.CheckCaller;
import sudoku.runtime.drawing.Illustration;

class WireTest {
    private static final Duration TIME = Duration.ofMillis(1_500);

    static List<Request> requests() {
        return List.of(
                Request.call(MainCaller.class, List.of("two words", "ünïcode"), TIME).withClockSlowedBy(2.5),
                Request.call(MainCaller.class, List.of("a graph"), TIME).withSteps(5_000_000_000L),
                Request.test("SumTest", List.of("[method:slow()]"), -7, Map.of("SumTest", new byte[] {1, 2}), TIME),
                Request.tryStatements(List.of("First", "Second"), TIME),
                CheckCaller.requestFor(List.of("Check"), TIME).withSetUp(List.of("First"))
                        .withPatience(Duration.ofMillis(300)));
    }

    @ParameterizedTest
    @MethodSource("requests")
    void eachKindOfRequestArrivesAsItWasSent(Request request) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        request.writeTo(new DataOutputStream(bytes));
        DataInputStream in = inputOf(bytes.toByteArray());
        Request received = Request.readFrom(in);

        assertThat(received.action()).hasSameClassAs(request.action());
        // Field by field, since a record's equals does not look inside an array of bytes.
        assertThat(received).usingRecursiveComparison().isEqualTo(request);
        assertThat(in).isEmpty();
    }

    @Test
    void aReplyArrivesAsItWasSent() throws IOException {
        Reply reply = fullReply();

        assertThat(Reply.readFrom(inputOf(reply.toBytes()))).isEqualTo(reply);
    }

    @Test
    void aReplyThatIsCutShortIsRefused() throws IOException {
        byte[] whole = fullReply().toBytes();

        for (int length = 0; length < whole.length; length++) {
            DataInputStream start = inputOf(Arrays.copyOf(whole, length));
            assertThatIOException().isThrownBy(() -> Reply.readFrom(start));
        }
    }

    @Test
    void aReplyWithAnUnknownEndIsRefused() throws IOException {
        byte[] bytes = fullReply().toBytes();
        bytes[0] = -1;

        assertThatIOException().isThrownBy(() -> Reply.readFrom(inputOf(bytes))).withMessageContaining("no sense");
    }

    @Test
    void aHugeLengthIsRefusedBeforeAnyMemoryIsTakenForIt() {
        DataInputStream in = inputOf(new byte[] {Byte.MAX_VALUE, 0, 0, 0});

        assertThatIOException().isThrownBy(() -> Wire.readText(in)).withMessageContaining("length");
    }

    private static Reply fullReply() {
        Fault fault = Fault.thrown(new IllegalStateException("No.", new ArithmeticException()), frame -> true);
        Attempt attempt = new Attempt(Attempt.End.CRASHED, fault, TIME, 42, Duration.ofMillis(9), List.of("a", ""),
                "printed", Luck.TIMING, List.of(new Illustration("Yours", "<svg></svg>", "A = 1")));
        return new Reply(attempt, List.of(new Part("First", Attempt.endedBy(Attempt.End.RETURNED))), true);
    }

    private static DataInputStream inputOf(byte[] bytes) {
        return new DataInputStream(new ByteArrayInputStream(bytes));
    }
}
