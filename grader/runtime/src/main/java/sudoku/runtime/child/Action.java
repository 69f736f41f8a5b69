package sudoku.runtime.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What a {@link Request} asks a child to do with the student's program. */
public sealed interface Action {
    /**
     * Put puzzles to the program, one after another. The attempt has an answer for each.
     *
     * @param caller the name of the {@link Caller} that puts them
     */
    record SolvePuzzles(String caller, List<String> puzzles) implements Action {
        private static final byte TAG = 0;

        @Override
        public void writeTo(DataOutputStream out) throws IOException {
            out.writeByte(TAG);
            out.writeUTF(caller);
            Wire.writeTexts(out, puzzles);
        }
    }

    /**
     * Have JUnit run a class of tests. The reply has a part for each.
     *
     * @param leftOut the ids of any tests that are not to be run
     * @param seed what the tests may draw their cases from
     * @param suite the class files of all the tests, and of their helpers
     */
    record RunTests(String testClass, List<String> leftOut, long seed, Map<String, byte[]> suite) implements Action {
        private static final byte TAG = 1;

        @Override
        public void writeTo(DataOutputStream out) throws IOException {
            out.writeByte(TAG);
            out.writeUTF(testClass);
            Wire.writeTexts(out, leftOut);
            out.writeLong(seed);
            Wire.writeClasses(out, suite);
        }
    }

    /**
     * Run statements of a notebook, going on past any that throws. The reply has a part for each.
     *
     * @param statements the names of their classes
     */
    record TryStatements(List<String> statements) implements Action {
        private static final byte TAG = 2;

        @Override
        public void writeTo(DataOutputStream out) throws IOException {
            out.writeByte(TAG);
            Wire.writeTexts(out, statements);
        }
    }

    /**
     * Run a lesson's check. The attempt has one answer, which is what the check says.
     *
     * @param caller the name of the {@link StatementCaller} that runs it
     * @param statements the names of the classes of the check's statements
     */
    record RunCheck(String caller, List<String> statements) implements Action {
        private static final byte TAG = 3;

        @Override
        public void writeTo(DataOutputStream out) throws IOException {
            out.writeByte(TAG);
            out.writeUTF(caller);
            Wire.writeTexts(out, statements);
        }
    }

    /** Sends a tag that tells its kind, and then its components in order. */
    void writeTo(DataOutputStream out) throws IOException;

    /** Receives what {@link #writeTo} sent. */
    static Action readFrom(DataInputStream in) throws IOException {
        byte tag = in.readByte();
        return switch (tag) {
            case SolvePuzzles.TAG -> new SolvePuzzles(in.readUTF(), Wire.readTexts(in));
            case RunTests.TAG -> new RunTests(in.readUTF(), Wire.readTexts(in), in.readLong(), Wire.readClasses(in));
            case TryStatements.TAG -> new TryStatements(Wire.readTexts(in));
            case RunCheck.TAG -> new RunCheck(in.readUTF(), Wire.readTexts(in));
            default -> throw new IOException("No action has the tag " + tag + ".");
        };
    }
}
