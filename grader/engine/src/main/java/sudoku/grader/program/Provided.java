package sudoku.grader.program;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.cells.code.ClassNames;
import sudoku.cells.code.SourceFile;

/**
 * The instructor's own classes, which are always used in place of a student's copies.
 *
 * @param classFiles the bytes of each class, by its binary name
 * @param notebookJar the path of a jar of them for JShell, which cannot use a class that has no package
 */
public record Provided(List<SourceFile> sources, Map<String, byte[]> classFiles, String notebookJar)
        implements Serializable {
    /** No classes. */
    public static final Provided NONE = new Provided(List.of(), Map.of(), "");

    public Provided {
        sources = List.copyOf(sources);
        classFiles = Map.copyOf(classFiles);
    }

    /** The names of the top-level types, without their packages. */
    public Set<String> simpleNames() {
        return classFiles.keySet().stream().filter(name -> !name.contains("$")).map(ClassNames::simpleNameOf)
                .collect(Collectors.toSet());
    }

    /** What a notebook must import to use them all by those names, a line each. */
    public List<String> imports() {
        return classFiles.keySet().stream().map(ClassNames::packageOf).filter(name -> !name.isEmpty())
                .map(name -> "import " + name + ".*;").distinct().sorted().toList();
    }

    /** Whether the sources have this code, white space aside. */
    public boolean has(String code) {
        return sources.stream().anyMatch(file -> file.has(code));
    }

    /** Whether the text has the name of any of them, even within a word. If not, it cannot have a copy. */
    public boolean isMentionedIn(String text) {
        return simpleNames().stream().anyMatch(text::contains);
    }

    /** What is said of a student's copy that is not as it was handed out. */
    public static String remarkOnAChangedCopy(String type) {
        return "The assignment's own " + type + " was used in place of your changed copy.";
    }
}
