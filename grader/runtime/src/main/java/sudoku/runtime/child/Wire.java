package sudoku.runtime.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes and reads the pieces of messages. Every length is checked, since the child is not trusted. */
final class Wire {
    private static final int MOST_BYTES_IN_ONE = 16 << 20;
    private static final int MOST_CHARACTERS_IN_ALL = 64 << 20;
    private static final int MOST_TEXTS = 100_000;

    private Wire() {
    }

    static void writeText(DataOutputStream out, String text) throws IOException {
        writeBytes(out, text.getBytes(StandardCharsets.UTF_8));
    }

    static String readText(DataInputStream in) throws IOException {
        return new String(readBytes(in), StandardCharsets.UTF_8);
    }

    static void writeTexts(DataOutputStream out, List<String> texts) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            writeText(out, text);
        }
    }

    static List<String> readTexts(DataInputStream in) throws IOException {
        List<String> texts = new ArrayList<>();
        long length = 0;
        int count = readCount(in, MOST_TEXTS);
        for (int index = 0; index < count; index++) {
            String text = readText(in);
            texts.add(text);
            length += text.length();
            if (length > MOST_CHARACTERS_IN_ALL) {
                throw new IOException("A message has too much text.");
            }
        }
        return texts;
    }

    static void writeClasses(DataOutputStream out, Map<String, byte[]> classFiles) throws IOException {
        out.writeInt(classFiles.size());
        for (Map.Entry<String, byte[]> classFile : classFiles.entrySet()) {
            out.writeUTF(classFile.getKey());
            writeBytes(out, classFile.getValue());
        }
    }

    static Map<String, byte[]> readClasses(DataInputStream in) throws IOException {
        Map<String, byte[]> classFiles = new HashMap<>();
        int count = in.readInt();
        for (int index = 0; index < count; index++) {
            String name = in.readUTF();
            classFiles.put(name, readBytes(in));
        }
        return classFiles;
    }

    static void writeTime(DataOutputStream out, Duration time) throws IOException {
        out.writeLong(time.toMillis());
    }

    static Duration readTime(DataInputStream in) throws IOException {
        return Duration.ofMillis(in.readLong());
    }

    /** Reads one of an enum's constants, which was written as a byte with its ordinal. */
    static <T> T readConstant(DataInputStream in, T[] constants) throws IOException {
        int ordinal = in.readUnsignedByte();
        if (ordinal >= constants.length) {
            throw new IOException("The child's answer makes no sense.");
        }
        return constants[ordinal];
    }

    static int readCount(DataInputStream in, int most) throws IOException {
        int count = in.readInt();
        if (count < 0 || count > most) {
            throw new IOException("A message has a part of length " + count + ".");
        }
        return count;
    }

    private static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] readBytes(DataInputStream in) throws IOException {
        byte[] bytes = new byte[readCount(in, MOST_BYTES_IN_ONE)];
        in.readFully(bytes);
        return bytes;
    }
}
