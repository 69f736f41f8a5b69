package sudoku.grader.run.child;

import java.io.InputStream;

/** Standard input for student code: there is nothing in it, and it notes any try to read it. */
final class EmptyInput extends InputStream {
    private static volatile boolean read;

    /** Makes standard input a new one, which has not been read. */
    static void install() {
        read = false;
        System.setIn(new EmptyInput());
    }

    static boolean wasRead() {
        return read;
    }

    @Override
    public int read() {
        read = true;
        return -1;
    }
}
