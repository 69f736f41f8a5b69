package sudoku.grader.run.child;

import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.Map;

/**
 * Loads a submission's classes, and any tests of them. A new loader has new static fields, and a package of its own
 * even where the name is {@code sudoku}, so it gives no access to the insides of the board.
 */
final class SubmissionLoader extends ClassLoader {
    /** Stack frames carry their loader's name, which tells the student's own from the rest. */
    static final String NAME = "submission";

    private final Map<String, byte[]> classFiles;

    SubmissionLoader(Map<String, byte[]> program, Map<String, byte[]> tests) {
        super(NAME, SubmissionLoader.class.getClassLoader());
        classFiles = new HashMap<>(program);
        classFiles.putAll(tests);
        // The kernel and Maven both run with assertions on.
        setDefaultAssertionStatus(true);
    }

    <T> T create(String name, Class<T> type) throws ReflectiveOperationException {
        Constructor<? extends T> constructor = loadClass(name).asSubclass(type).getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Its own come first, which spares a search of every jar. The compiler has seen to it that none hides another. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] classFile = classFiles.get(name);
        if (classFile == null) {
            return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? defineClass(name, classFile, 0, classFile.length) : loaded;
    }
}
