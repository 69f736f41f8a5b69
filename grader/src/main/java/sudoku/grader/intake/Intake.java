package sudoku.grader.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import sudoku.grader.errors.BadInputException;
import sudoku.text.SavedText;

/** Reads submissions from disk. Each is a folder of Java files, or one Java file, named after its student. */
public final class Intake {
    private static final int MOST_FILES = 200;
    private static final int MOST_BYTES = 1_000_000;
    private static final Set<String> LITTER = Set.of("__macosx", "thumbs.db", "desktop.ini", "readme.md", "readme.txt");

    private Intake() {
    }

    /**
     * Reads a class: one submission for each entry of the folder, in order of student. Someone whose entry is of no use
     * still gets a submission, which says why.
     *
     * @param notAStudent entries to pass over, such as the folder that results are written to
     */
    public static List<Submission> readClass(Path folder, Predicate<Path> notAStudent) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Submission> submissions = entries
                    .filter(entry -> !isLitter(entry.getFileName()) && !notAStudent.test(entry))
                    .sorted()
                    .collect(Collectors.groupingBy(Intake::studentOf, TreeMap::new, Collectors.toList()))
                    .entrySet().stream()
                    .map(handedIn -> read(handedIn.getKey(), handedIn.getValue()))
                    .toList();
            if (submissions.isEmpty()) {
                throw new BadInputException(folder + " is empty. It needs a folder or a .java file for each student.");
            }
            return submissions;
        } catch (IOException e) {
            throw new BadInputException("Cannot read the submissions", e);
        }
    }

    /** Reads one student's folder or file. */
    public static Submission readOne(Path path) {
        if (!Files.exists(path)) {
            throw new BadInputException("Cannot read the submission: " + path + " does not exist.");
        }
        return read(studentOf(path.toAbsolutePath().normalize()), List.of(path));
    }

    private static Submission read(String student, List<Path> entries) {
        List<SourceFile> sources = new ArrayList<>();
        long bytes = 0;
        try {
            for (Path entry : entries) {
                Path root = entry.toRealPath();
                for (Path file : javaFilesIn(root)) {
                    bytes += Files.size(file);
                    if (sources.size() == MOST_FILES || bytes > MOST_BYTES) {
                        return Submission.unusable(student, "A submission may have 200 Java files and 1 MB at most.");
                    }
                    Path name = file.equals(root) ? entry.getFileName() : root.relativize(file);
                    sources.add(new SourceFile(name.toString(), SavedText.decode(Files.readAllBytes(file))));
                }
            }
        } catch (IOException | UncheckedIOException e) {
            return Submission.unusable(student, "The submission could not be read: " + e);
        }
        if (sources.isEmpty()) {
            return Submission.unusable(student, "No .java file was handed in, by itself or in a folder.");
        }
        return Submission.of(student, sources);
    }

    // Links within a submission are not followed: one could lead to another student's work.
    private static List<Path> javaFilesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".java"))
                    .filter(file -> !file.endsWith("module-info.java") && !isLitter(root.relativize(file)))
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .toList();
        }
    }

    private static boolean isLitter(Path relative) {
        return StreamSupport.stream(relative.spliterator(), false)
                .map(name -> name.toString().toLowerCase(Locale.ROOT))
                .anyMatch(name -> name.startsWith(".") || LITTER.contains(name));
    }

    private static String studentOf(Path entry) {
        String name = String.valueOf(entry.getFileName());
        int dot = name.lastIndexOf('.');
        return Files.isDirectory(entry) || dot < 1 ? name : name.substring(0, dot);
    }
}
