package sudoku.grader.run.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** The grader's first message to a child: the program, and the time that it has for each puzzle. */
public record Job(Map<String, byte[]> classFiles, String solver, Duration cpuTime, Duration wallTime) {
    /** Sends the job. */
    public void writeTo(DataOutputStream out) throws IOException {
        out.writeInt(classFiles.size());
        for (Map.Entry<String, byte[]> classFile : classFiles.entrySet()) {
            out.writeUTF(classFile.getKey());
            out.writeInt(classFile.getValue().length);
            out.write(classFile.getValue());
        }
        out.writeUTF(solver);
        out.writeLong(cpuTime.toMillis());
        out.writeLong(wallTime.toMillis());
        out.flush();
    }

    static Job readFrom(DataInputStream in) throws IOException {
        Map<String, byte[]> classFiles = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            classFiles.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
        return new Job(classFiles, in.readUTF(), Duration.ofMillis(in.readLong()), Duration.ofMillis(in.readLong()));
    }
}
