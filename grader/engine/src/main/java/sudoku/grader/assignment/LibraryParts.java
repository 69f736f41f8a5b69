package sudoku.grader.assignment;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import sudoku.cells.code.ClassNames;
import sudoku.common.errors.GraderFault;
import sudoku.common.files.YamlValue;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.jvm.Jars;

/** The packages, classes and methods of the kit's library, which an assignment can open to its students. */
public final class LibraryParts {
    private LibraryParts() {
    }

    /** The packages of its API. */
    public static List<String> packages() {
        try {
            return Jars.read(CodeLocation.ofLibrary()).keySet().stream()
                    .map(type -> type.substring(0, type.lastIndexOf('.')))
                    .filter(name -> !name.endsWith(".internal")).distinct().sorted().toList();
        } catch (IOException e) {
            throw new GraderFault("Cannot read the kit's own code", e);
        }
    }

    /** The full name that the value gives, with dots throughout. It must be that of a part of the library. */
    static String named(YamlValue value) {
        String name = value.text().replace('#', '.').replaceFirst("(\\.\\*|\\(\\))$", "");
        try {
            for (String type : Jars.read(CodeLocation.ofLibrary()).keySet()) {
                if (isIn(name, type)) {
                    return name;
                }
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new GraderFault("Cannot read the kit's own code", e);
        }
        throw value.mistake("the library has no package, class or method " + value.text()
                + ". Give its full name, such as sudoku.logic or sudoku.methods.HiddenSingles.");
    }

    /** Whether the name is that of this class, of its package, or of one of its public methods. */
    private static boolean isIn(String name, String binaryName) throws ClassNotFoundException {
        String type = binaryName.replace('$', '.');
        if (name.equals(type) || binaryName.equals(name + "." + ClassNames.simpleNameOf(binaryName))) {
            return true;
        }
        return name.startsWith(type + ".")
                && Stream.of(Class.forName(binaryName, false, LibraryParts.class.getClassLoader()).getMethods())
                        .anyMatch(method -> name.equals(type + "." + method.getName()));
    }
}
