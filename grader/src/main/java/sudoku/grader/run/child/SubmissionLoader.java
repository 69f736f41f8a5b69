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

    private SubmissionLoader(Map<String, byte[]> classFiles) {
        super(NAME, SubmissionLoader.class.getClassLoader());
        this.classFiles = classFiles;
    }

    /** A loader that is ready for use. That may run student code. */
    static SubmissionLoader start(Job job, Map<String, byte[]> tests) throws ClassNotFoundException {
        Map<String, byte[]> classFiles = new HashMap<>(job.classFiles());
        classFiles.putAll(tests);
        SubmissionLoader loader = new SubmissionLoader(classFiles);
        if (classFiles.containsKey(Job.NOTEBOOK_CLASS)) {
            Class.forName(Job.NOTEBOOK_CLASS, true, loader);
        }
        return loader;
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
