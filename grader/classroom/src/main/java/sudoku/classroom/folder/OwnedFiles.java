package sudoku.classroom.folder;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IORunnable;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.WholeFile;
import sudoku.grader.jvm.Fingerprint;

/**
 * Writes files whole or not at all, and never over anybody else's work. A journal has the fingerprint of all that was
 * written, so a file is the grader's only while it is exactly as the grader left it. Several threads may share it.
 */
public final class OwnedFiles {
    private final Path folder;
    private final Path journal;
    private final Consumer<String> news;
    private final Set<Written> ours = new HashSet<>();
    private final Map<String, Written> thisRun = new HashMap<>();

    private record Written(String fingerprint, String name) {
        @Override
        public String toString() {
            return fingerprint + " " + name;
        }
    }

    /** The files of this folder. The journal's own folder must be there by the time that any is written. */
    public OwnedFiles(Path folder, Path journal, Consumer<String> news) {
        this.folder = folder.toAbsolutePath().normalize();
        this.journal = journal;
        this.news = news;
        if (Files.exists(journal)) {
            for (String line : new String(read(journal), StandardCharsets.UTF_8).lines().toList()) {
                String[] parts = line.split(" ", 2);
                if (parts.length == 2) {
                    ours.add(new Written(parts[0], parts[1]));
                }
            }
        }
    }

    /** Writes a file of text. */
    public void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a file, whose name is relative and made by the grader. Anything in its way is moved aside. */
    public synchronized void write(String name, byte[] bytes) {
        Written entry = new Written(new Fingerprint().add(bytes).toString(), name);
        thisRun.put(name, entry);
        Path file = folder.resolve(name);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            Written present = entryOf(name);
            if (present.equals(entry)) {
                return;
            } else if (!ours.contains(present)) {
                moveAside(file);
            }
        }
        // The journal comes first, so that a run which is cut short leaves no file that it will not know for its own.
        writing(() -> Files.writeString(journal, "\n" + entry, StandardOpenOption.CREATE, StandardOpenOption.APPEND));
        ours.add(entry);
        replace(file, bytes);
    }

    /** Writes a file that people are meant to change, such as a sheet of marks, unless someone has changed it. */
    public synchronized void writeUnlessChanged(String name, byte[] bytes) {
        if (Files.notExists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS) || isAsWritten(name)) {
            write(name, bytes);
        }
    }

    /** Writes a file that is in no journal, and replaces whatever has its name. */
    public void replace(Path file, byte[] bytes) {
        // The draft lies beside the journal, so that a run which is killed leaves none among the results.
        writing(() -> WholeFile.write(file, journal.getParent(), draft -> Files.write(draft, bytes)));
    }

    /** Makes sure that no file has this name. One that is not as the grader left it is moved aside. */
    public synchronized void remove(String name) {
        Path file = folder.resolve(name);
        if (isAsWritten(name)) {
            writing(() -> Files.delete(file));
        } else if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            moveAside(file);
        }
    }

    /** Deletes what earlier runs wrote and this one did not, such as the page of a student who was dropped. */
    public synchronized void tidy() {
        for (Written entry : ours) {
            Path file = folder.resolve(entry.name()).normalize();
            if (!thisRun.containsKey(entry.name()) && file.startsWith(folder) && entryOf(entry.name()).equals(entry)) {
                writing(() -> deleteWithEmptyFolders(file));
            }
        }
        replace(journal, thisRun.values().stream().map(Written::toString).sorted().collect(Collectors.joining("\n"))
                .getBytes(StandardCharsets.UTF_8));
    }

    /** The names of the files that the journal has in a folder, whether they are still there or not. */
    public synchronized List<String> namesIn(String place) {
        return ours.stream().map(Written::name).filter(name -> name.startsWith(place + "/")).distinct().sorted()
                .toList();
    }

    /** Whether the grader wrote the file, and nobody has changed it since. */
    public synchronized boolean isAsWritten(String name) {
        return ours.contains(entryOf(name));
    }

    /** The bytes of a file among the results. */
    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new BadInputException("Cannot read the results", e);
        }
    }

    /** Does something to the results' files. If it fails, the run stops. */
    public static void writing(IORunnable writing) {
        try {
            writing.run();
        } catch (IOException e) {
            throw new BadInputException("Cannot write the results", e);
        }
    }

    private Written entryOf(String name) {
        Path file = folder.resolve(name);
        boolean isFile = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
        return new Written(isFile ? new Fingerprint().add(read(file)).toString() : "", name);
    }

    private void moveAside(Path file) {
        Path kept = Stream.iterate(1, number -> number + 1)
                .map(number -> file.resolveSibling("kept-" + number + "-" + file.getFileName()))
                .filter(each -> Files.notExists(each, LinkOption.NOFOLLOW_LINKS)).findFirst().orElseThrow();
        writing(() -> Files.move(file, kept));
        news.accept(file + " was not as the grader left it, so it has been kept as " + kept.getFileName() + ".");
    }

    private void deleteWithEmptyFolders(Path file) throws IOException {
        Files.delete(file);
        Path parent = file.getParent();
        while (!parent.equals(folder) && PathUtils.isEmptyDirectory(parent)) {
            Files.delete(parent);
            parent = parent.getParent();
        }
    }
}
