package sudoku.grader.assignment;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import sudoku.common.errors.GraderFault;
import sudoku.common.files.YamlValue;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.jvm.Jars;

/** The packages, classes and methods of the kit's library, which an assignment can open to its students. */
public final class LibraryParts {
    /** What people write after the name of a package or of a method: {@code .*} or {@code ()}. */
    private static final String NEEDLESS_ENDING = "(\\.\\*|\\(\\))$";

    private LibraryParts() {
    }

    /** The packages of its API, in order of name. */
    public static List<String> packages() {
        Set<String> packages = new TreeSet<>();
        for (String type : binaryNames()) {
            String name = packageOf(type);
            if (!name.endsWith(".internal")) {
                packages.add(name);
            }
        }
        return List.copyOf(packages);
    }

    /** The full name that the value gives, with dots throughout. It must be that of a part of the library. */
    static String named(YamlValue value) {
        String name = value.text().replace('#', '.').replaceFirst(NEEDLESS_ENDING, "");
        for (String type : binaryNames()) {
            if (names(name, type)) {
                return name;
            }
        }
        throw value.mistake("the library has no package, class or method " + value.text()
                + ". Give its full name, such as sudoku.logic or sudoku.methods.HiddenSingles.");
    }

    /** Whether the name is that of this class, of its package, or of one of its public methods. */
    private static boolean names(String name, String binaryName) {
        String type = binaryName.replace('$', '.');
        if (name.equals(type) || name.equals(packageOf(binaryName))) {
            return true;
        }
        if (name.startsWith(type + ".")) {
            for (Method method : load(binaryName).getMethods()) {
                if (name.equals(type + "." + method.getName())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static String packageOf(String binaryName) {
        return binaryName.substring(0, binaryName.lastIndexOf('.'));
    }

    private static Set<String> binaryNames() {
        try {
            return Jars.read(CodeLocation.ofLibrary()).keySet();
        } catch (IOException e) {
            throw new GraderFault("Cannot read the kit's own code", e);
        }
    }

    private static Class<?> load(String binaryName) {
        try {
            return Class.forName(binaryName, false, LibraryParts.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new GraderFault("Cannot read the kit's own code", e);
        }
    }
}
