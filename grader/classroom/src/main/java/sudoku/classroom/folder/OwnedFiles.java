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
    /** Each version of each file that the grader has written. */
    private final Set<FileVersion> written = new HashSet<>();
    private final Map<String, FileVersion> writtenInThisRun = new HashMap<>();

    /** A file with certain content. It is one line of the journal. */
    private record FileVersion(String fingerprint, String name) {
        static FileVersion of(String name, byte[] content) {
            return new FileVersion(new Fingerprint().add(content).toString(), name);
        }

        String toLine() {
            return fingerprint + " " + name;
        }
    }

    private OwnedFiles(Path folder, Path journal, Consumer<String> news) {
        this.folder = folder.toAbsolutePath().normalize();
        this.journal = journal;
        this.news = news;
    }

    /** The files of this folder. The journal's own folder must be there by the time that any is written. */
    public static OwnedFiles open(Path folder, Path journal, Consumer<String> news) {
        OwnedFiles files = new OwnedFiles(folder, journal, news);
        if (Files.exists(journal)) {
            for (String line : readText(journal).lines().toList()) {
                String[] parts = line.split(" ", 2);
                if (parts.length == 2) {
                    files.written.add(new FileVersion(parts[0], parts[1]));
                }
            }
        }
        return files;
    }

    /** Writes a file of text. */
    public void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a file, whose name is relative and made by the grader. Anything in its way is moved aside. */
    public synchronized void write(String name, byte[] bytes) {
        FileVersion version = FileVersion.of(name, bytes);
        writtenInThisRun.put(name, version);
        Path file = folder.resolve(name);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            FileVersion onDisk = versionOnDisk(name);
            if (onDisk.equals(version)) {
                return;
            } else if (!written.contains(onDisk)) {
                moveAside(file);
            }
        }
        // The journal comes first, so that a run which is cut short leaves no file that it will not know for its own.
        String line = "\n" + version.toLine();
        writing(() -> Files.writeString(journal, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND));
        written.add(version);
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
    public synchronized void deleteLeftovers() {
        for (FileVersion version : written) {
            Path file = folder.resolve(version.name()).normalize();
            boolean isLeftover = !writtenInThisRun.containsKey(version.name()) && file.startsWith(folder);
            if (isLeftover && versionOnDisk(version.name()).equals(version)) {
                writing(() -> deleteWithEmptyFolders(file));
            }
        }
        List<String> lines = writtenInThisRun.values().stream().map(FileVersion::toLine).sorted().toList();
        replace(journal, String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
    }

    /** The names of the files that the journal has in a folder, whether they are still there or not. */
    public synchronized List<String> namesIn(String place) {
        return written.stream().map(FileVersion::name).filter(name -> name.startsWith(place + "/")).distinct().sorted()
                .toList();
    }

    /** Whether the grader wrote the file, and nobody has changed it since. */
    public synchronized boolean isAsWritten(String name) {
        return written.contains(versionOnDisk(name));
    }

    /** The bytes of a file among the results. */
    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new BadInputException("Cannot read the results", e);
        }
    }

    /** The text of a file among the results. */
    public static String readText(Path file) {
        return new String(read(file), StandardCharsets.UTF_8);
    }

    /** Does something to the results' files, and turns any failure into a message for the instructor. */
    public static void writing(IORunnable writing) {
        try {
            writing.run();
        } catch (IOException e) {
            throw new BadInputException("Cannot write the results", e);
        }
    }

    /** What is no plain file, such as a link, gets an empty fingerprint, and so is never taken for the grader's. */
    private FileVersion versionOnDisk(String name) {
        Path file = folder.resolve(name);
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return new FileVersion("", name);
        }
        return FileVersion.of(name, read(file));
    }

    private void moveAside(Path file) {
        Path kept = freeNameFor(file);
        writing(() -> Files.move(file, kept));
        news.accept(file + " was not as the grader left it, so it has been kept as " + kept.getFileName() + ".");
    }

    private static Path freeNameFor(Path file) {
        for (int number = 1; true; number++) {
            Path candidate = file.resolveSibling("kept-" + number + "-" + file.getFileName());
            if (Files.notExists(candidate, LinkOption.NOFOLLOW_LINKS)) {
                return candidate;
            }
        }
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
