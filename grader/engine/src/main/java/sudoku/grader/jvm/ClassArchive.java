package sudoku.grader.jvm;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

    /** The number that a list gives a class. Each list numbers its classes afresh. */
    private static final String NUMBER_OF_CLASS = " id: \\d+$";
    /** What marks a class of another loader's, such as a student's. It comes from no file of the class path. */
    private static final String OTHER_LOADER = " source: ";

    /** Whether this run is only to find out which classes are needed. */
    public static boolean isTraining() {
        return System.getProperty(TRAINING) != null;
    }

    /** Where it is, if it has been made. The launcher knows the grader's by name. */
    public Path file() {
        Path folder = this == GRADER ? Cache.root() : Cache.folder();
        return folder.resolve(this + ".jsa");
    }

    /** The options that make a JVM use it; or in training, list its classes for it. */
    public List<String> options() {
        if (isTraining()) {
            return trainingOptions(Path.of(System.getProperty(TRAINING)));
        }
        if (!Files.exists(file())) {
            return List.of();
        }
        return List.of("-XX:SharedArchiveFile=" + file(), "-Xshare:auto");
    }

    /** The options that make a JVM list its classes in this folder. */
    public List<String> trainingOptions(Path lists) {
        // The JVM puts its process id in place of %p.
        Path list = lists.resolve(this + "." + System.nanoTime() + ".%p.list");
        return List.of("-XX:DumpLoadedClassList=" + list);
    }

    /** Makes it of the JDK's usual classes and those that were listed for it. It is left out if the JVM cannot. */
    public void make(Path lists, List<Path> classPath) throws IOException {
        Set<String> classes = new LinkedHashSet<>();
        for (Path list : listsIn(lists)) {
            for (String line : wholeLinesOf(list)) {
                if (!line.contains(OTHER_LOADER)) {
                    classes.add(line.replaceFirst(NUMBER_OF_CLASS, ""));
                }
            }
        }
        Path all = Files.write(lists.resolve(name()), classes, StandardCharsets.ISO_8859_1);
        WholeFile.write(file(), draft -> {
            List<String> dumping =
                    List.of("-Xshare:dump", "-XX:SharedClassListFile=" + all, "-XX:SharedArchiveFile=" + draft);
            if (!Jvm.runQuietly(Jvm.commandWithoutMain(dumping, classPath))) {
                Files.deleteIfExists(draft);
            }
        });
    }

    /** The JDK's own list, and those in the folder that are for this archive. */
    private List<Path> listsIn(Path folder) throws IOException {
        List<Path> lists = new ArrayList<>();
        Path jdksList = Jvm.home().resolve("lib/classlist");
        if (Files.exists(jdksList)) {
            lists.add(jdksList);
        }
        try (Stream<Path> files = Files.list(folder)) {
            lists.addAll(files.filter(file -> file.getFileName().toString().startsWith(this + ".")).toList());
        }
        return lists;
    }

    /** A JVM that is killed may leave half a line, for which Java would refuse the whole list. */
    private static List<String> wholeLinesOf(Path list) throws IOException {
        String text = Files.readString(list, StandardCharsets.ISO_8859_1);
        return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
