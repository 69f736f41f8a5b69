package sudoku.grader.kinds.refereed;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import sudoku.referee.Referee;

/**
 * An assignment's referee, compiled.
 *
 * @param name the binary name of its class
 * @param classFiles its classes and the assignment's provided ones, by their binary names
 */
public record RefereeCode(String name, Map<String, byte[]> classFiles) {
    private static final String LOADER = "referee";

    public RefereeCode {
        classFiles = Collections.unmodifiableMap(new TreeMap<>(classFiles));
    }

    /** A loader with static fields of its own, so that nothing passes from one student's judging to another's. */
    ClassLoader newLoader() {
        return new ClassLoader(LOADER, Referee.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String wanted) throws ClassNotFoundException {
                byte[] classFile = classFiles.get(wanted);
                if (classFile == null) {
                    throw new ClassNotFoundException(wanted);
                }
                return defineClass(wanted, classFile, 0, classFile.length);
            }
        };
    }

    static boolean isReferees(StackTraceElement frame) {
        return LOADER.equals(frame.getClassLoaderName());
    }
}
