package sudoku.runtime.child;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The child's answer to a {@link Request}.
 *
 * @param parts those that were begun, in order. If the attempt was stopped within one, that is the last.
 * @param childIsFit whether the JVM is as good as new, and so can take another request
 */
public record Reply(Attempt attempt, List<Part> parts, boolean childIsFit) {
    private static final int MOST_PARTS = 100_000;

    public Reply {
        parts = List.copyOf(parts);
    }

    /** What stands for the reply of a child that gave none. */
    public static Reply none(Attempt.End why) {
        return new Reply(Attempt.endedBy(why), List.of(), false);
    }

    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        attempt.writeTo(out);
        out.writeInt(parts.size());
        for (Part part : parts) {
            Wire.writeText(out, part.id());
            part.attempt().writeTo(out);
        }
        out.writeBoolean(childIsFit);
        return bytes.toByteArray();
    }

    /**
     * Receives a reply.
     *
     * @throws IOException also if the bytes are not a reply
     */
    public static Reply readFrom(DataInputStream in) throws IOException {
        Attempt attempt = Attempt.readFrom(in);
        int count = Wire.readCount(in, MOST_PARTS);
        List<Part> parts = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            String id = Wire.readText(in);
            parts.add(new Part(id, Attempt.readFrom(in)));
        }
        boolean childIsFit = in.readBoolean();
        return new Reply(attempt, parts, childIsFit);
    }
}
