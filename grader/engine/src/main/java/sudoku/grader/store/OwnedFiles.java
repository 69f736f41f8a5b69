package sudoku.grader.store;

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
import org.apache.commons.io.file.PathUtils;
import sudoku.grader.files.WholeFile;
import sudoku.grader.jvm.Fingerprint;

/**
 * Writes files whole or not at all, and never over anybody else's work. A journal has the fingerprint of all that was
 * written, so a file is the grader's only while it is exactly as the grader left it.
 */
final class OwnedFiles {
    private final Path folder;
    private final Path journal;
    private final Consumer<String> warnings;
    private final Set<Written> ours = new HashSet<>();
    private final Map<String, Written> thisRun = new HashMap<>();

    private record Written(String fingerprint, String name) {
        @Override
        public String toString() {
            return fingerprint + " " + name;
        }
    }

    OwnedFiles(Path folder, Path journal, Consumer<String> warnings) throws IOException {
        this.folder = folder.toAbsolutePath().normalize();
        this.journal = journal;
        this.warnings = warnings;
        String text = Files.exists(journal) ? new String(Files.readAllBytes(journal), StandardCharsets.UTF_8) : "";
        text.lines().map(line -> line.split(" ", 2)).filter(parts -> parts.length == 2)
                .forEach(parts -> ours.add(new Written(parts[0], parts[1])));
    }

    /** Writes the file, whose name is relative and made by the grader. Anything in its way is moved aside. */
    synchronized void write(String name, byte[] bytes) throws IOException {
        Written entry = new Written(new Fingerprint().add(bytes).toString(), name);
        thisRun.put(name, entry);
        Path file = folder.resolve(name);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            Written present = entryOf(name);
            if (present.equals(entry)) {
                return;
            }
            if (!ours.contains(present)) {
                moveAside(file);
            }
        }
        // The journal comes first, so that a run which is cut short leaves no file that it will not know for its own.
        Files.writeString(journal, "\n" + entry, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        ours.add(entry);
        replace(file, bytes);
    }

    /** Deletes what earlier runs wrote and this one did not, such as the page of a student who was dropped. */
    synchronized void tidy() throws IOException {
        for (Written entry : ours) {
            Path file = folder.resolve(entry.name()).normalize();
            if (!thisRun.containsKey(entry.name()) && file.startsWith(folder)
                    && entryOf(entry.name()).equals(entry)) {
                Files.delete(file);
                deleteEmptyFolders(file.getParent());
            }
        }
        replace(journal, thisRun.values().stream().map(Written::toString).sorted().collect(Collectors.joining("\n"))
                .getBytes(StandardCharsets.UTF_8));
    }

    /** The names of the files that the journal has in this folder, whether they are still there or not. */
    synchronized List<String> namesIn(String place) {
        return ours.stream().map(Written::name).filter(name -> name.startsWith(place + "/")).distinct().sorted()
                .toList();
    }

    synchronized boolean isAsWritten(String name) throws IOException {
        return ours.contains(entryOf(name));
    }

    /** The draft lies beside the journal, so that a run which is killed leaves none among the results. */
    void replace(Path file, byte[] bytes) throws IOException {
        WholeFile.write(file, journal.getParent(), draft -> Files.write(draft, bytes));
    }

    private Written entryOf(String name) throws IOException {
        Path file = folder.resolve(name);
        return new Written(Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                ? new Fingerprint().add(Files.readAllBytes(file)).toString() : "", name);
    }

    void moveAside(Path file) throws IOException {
        Path kept;
        int number = 0;
        do {
            kept = file.resolveSibling("kept-" + ++number + "-" + file.getFileName());
        } while (Files.exists(kept, LinkOption.NOFOLLOW_LINKS));
        Files.move(file, kept);
        warnings.accept(file + " was not as the grader left it, so it has been kept as " + kept.getFileName() + ".");
    }

    private void deleteEmptyFolders(Path innermost) throws IOException {
        for (Path next = innermost; !next.equals(folder); next = next.getParent()) {
            if (!PathUtils.isEmptyDirectory(next)) {
                return;
            }
            Files.delete(next);
        }
    }
}
