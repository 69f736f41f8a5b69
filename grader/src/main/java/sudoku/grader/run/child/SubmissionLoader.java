package sudoku.grader.run.child;

import java.util.Map;

/**
 * Loads a submission's classes. A new loader has new static fields, and a package of its own even where the name is
 * {@code sudoku}, so it gives no access to the insides of the board.
 */
final class SubmissionLoader extends ClassLoader {
    /** Stack frames carry their loader's name, which tells the student's own from the rest. */
    static final String NAME = "submission";

    private final Map<String, byte[]> classFiles;

    SubmissionLoader(Map<String, byte[]> classFiles) {
        super(NAME, SubmissionLoader.class.getClassLoader());
        this.classFiles = classFiles;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] classFile = classFiles.get(name);
        if (classFile == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, classFile, 0, classFile.length);
    }
}
