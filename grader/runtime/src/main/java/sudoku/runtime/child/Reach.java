package sudoku.runtime.child;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The files that an instructor's class may open for a student's code: those of the working directory, the class path
 * and the temporary folder. Any other seems not to exist, as under bubblewrap.
 */
public final class Reach {
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    /** It lies within a plain file, so it can be neither read nor made. */
    private static final Path NOWHERE = JDK.resolve("release").resolve("out of the grader's reach");
    private static final List<Path> ROOTS = roots();
    /** The address of an entry in a jar. Its group is the address of the jar. */
    private static final String IN_A_JAR = "^jar:(.*)!/.*";

    private Reach() {
    }

    /** The path, or else one that leads nowhere. */
    public static Path limit(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        for (Path root : ROOTS) {
            if (whole.startsWith(root)) {
                return path;
            }
        }
        return NOWHERE;
    }

    /** The file, or else one that is nowhere. */
    public static File limit(File file) {
        return file == null ? null : limit(file.toPath()).toFile();
    }

    /** The name of a file, or else of one that is nowhere. */
    public static String limit(String name) {
        return limit(Path.of(name)).toString();
    }

    /** The address, if it is that of a file or a jar within reach. */
    public static URL limit(URL address) throws IOException {
        String file = address.toString().replaceFirst(IN_A_JAR, "$1");
        try {
            Path path = Path.of(URI.create(file));
            return limit(path).equals(path) ? address : NOWHERE.toUri().toURL();
        } catch (IllegalArgumentException | FileSystemNotFoundException noFile) {
            return NOWHERE.toUri().toURL();
        }
    }

    private static List<Path> roots() {
        List<Path> places = new ArrayList<>();
        places.add(Path.of("."));
        places.add(JDK);
        places.add(Path.of(System.getProperty("java.io.tmpdir")));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            places.add(Path.of(entry));
        }
        List<Path> roots = new ArrayList<>();
        for (Path place : places) {
            roots.add(place.toAbsolutePath().normalize());
        }
        return List.copyOf(roots);
    }
}
