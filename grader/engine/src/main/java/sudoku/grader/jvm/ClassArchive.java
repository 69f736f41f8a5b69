package sudoku.grader.jvm;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.common.files.WholeFile;

/**
 * A class-data archive: the classes that a JVM will need, parsed and verified in advance. That halves the time that
 * a short JVM takes. One that is missing or out of date is simply not used.
 */
public enum ClassArchive {
    /** For the command line and its compilers, which have the same class path. */
    GRADER,
    CHILD,
    CHILD_WITH_JUNIT;

    /** The system property that names a folder in which JVMs are to list the classes that they load. */
    public static final String TRAINING = "course.training";

    /** Whether this run is only to find out which classes are needed. */
    public static boolean isTraining() {
        return System.getProperty(TRAINING) != null;
    }

    /** Where it is, if it has been made. The launcher knows the grader's by name. */
    public Path file() {
        return (this == GRADER ? Cache.root() : Cache.folder()).resolve(this + ".jsa");
    }

    /** The options that make a JVM use it; or in training, list its classes for it. */
    public List<String> options() {
        return isTraining() ? trainingOptions(Path.of(System.getProperty(TRAINING)))
                : Files.exists(file()) ? List.of("-XX:SharedArchiveFile=" + file(), "-Xshare:auto") : List.of();
    }

    /** The options that make a JVM list its classes in this folder. */
    public List<String> trainingOptions(Path lists) {
        return List.of("-XX:DumpLoadedClassList=" + lists.resolve(this + "." + System.nanoTime() + ".%p.list"));
    }

    /** Makes it of the JDK's usual classes and those that were listed for it. It is left out if the JVM cannot. */
    public void make(Path lists, List<Path> classPath) throws IOException {
        Set<String> classes = new LinkedHashSet<>();
        try (Stream<Path> files = Files.list(lists)) {
            for (Path list : Stream.concat(Stream.of(Jvm.home().resolve("lib/classlist")).filter(Files::exists),
                    files.filter(file -> file.getFileName().toString().startsWith(this + "."))).toList()) {
                // Each list numbers its classes afresh, and a student's classes come from no file.
                wholeLinesOf(list).filter(line -> !line.contains(" source: "))
                        .map(line -> line.replaceFirst(" id: \\d+$", "")).forEach(classes::add);
            }
        }
        Path all = Files.write(lists.resolve(name()), classes, StandardCharsets.ISO_8859_1);
        WholeFile.write(file(), draft -> {
            List<String> dump = Jvm.command(List.of("-Xshare:dump", "-XX:SharedClassListFile=" + all,
                    "-XX:SharedArchiveFile=" + draft), classPath, Object.class);
            if (!Jvm.runQuietly(dump.subList(0, dump.size() - 1))) {
                Files.deleteIfExists(draft);
            }
        });
    }

    /** A JVM that is killed may leave half a line, for which Java would refuse the whole list. */
    private static Stream<String> wholeLinesOf(Path list) throws IOException {
        String text = Files.readString(list, StandardCharsets.ISO_8859_1);
        return text.substring(0, text.lastIndexOf('\n') + 1).lines();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
