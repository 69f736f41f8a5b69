package sudoku.classroom.folder;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Sites;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.WholeFile;
import sudoku.grader.intake.OldResults;

/**
 * The folder of one class's results, held by one run at a time. If it has no record yet, one is drafted elsewhere and
 * moved in when it is whole. So a run that is refused leaves no trace.
 */
public final class ResultsFolder implements AutoCloseable {
    private static final List<String> TABLES = List.of("summary.csv", "results.csv", "grades.csv");

    private final Path path;
    private final Contents contents;
    private final Consumer<String> news;
    private final List<Closeable> toClose = new ArrayList<>();
    private ClassRecord record;
    private OwnedFiles files;
    /** The file of a new record until it is moved in; null once the folder has its record. */
    private Path draft;
    private boolean isLocked;

    /** What a folder holds: nothing yet, the results of an earlier version of the kit, or a record. */
    public enum Contents { NO_RESULTS, FORMAT_1, RECORD }

    private ResultsFolder(Path path, Contents contents, Consumer<String> news) {
        this.path = path;
        this.contents = contents;
        this.news = news;
    }

    /** Opens the folder, which need not be there yet, and starts a change to its record. */
    public static ResultsFolder open(Path path, Consumer<String> news) {
        ResultsFolder folder = new ResultsFolder(path, contentsOf(path), news);
        try {
            OwnedFiles.writing(folder::openRecord);
            return folder;
        } catch (RuntimeException e) {
            folder.close();
            throw e;
        }
    }

    /** What is at this path. A folder with results whose record is gone, or with someone else's, is refused. */
    public static Contents contentsOf(Path path) {
        Optional<Manifest> manifest = Manifest.in(path);
        if (Files.exists(recordIn(path))) {
            return Contents.RECORD;
        } else if (manifest.isPresent() && manifest.get().format() == ClassRecord.FORMAT) {
            throw new BadInputException(recordIn(path) + " is missing, and it has the whole class. Restore it. Or grade"
                    + " the downloads into a new folder, after copying secret.txt and your sheets there.");
        } else if (manifest.isPresent() || Files.exists(path.resolve(".grader/class.json"))) {
            return Contents.FORMAT_1;
        }
        refuseStrayFilesIn(path);
        return Contents.NO_RESULTS;
    }

    /** Where a results folder has its record. */
    public static Path recordIn(Path folder) {
        return folder.resolve(OldResults.RECORD);
    }

    /** Where it is. */
    public Path path() {
        return path;
    }

    /** What it held when it was opened. */
    public Contents contents() {
        return contents;
    }

    /** Its record. */
    public ClassRecord record() {
        return record;
    }

    /** The files that are written from the record. */
    public OwnedFiles files() {
        return files;
    }

    /** The folder for the grader's own odds and ends. Deleting it loses nothing. */
    public Path scratch() {
        return path.resolve(".grader");
    }

    /** Keeps the change to the record. First, whatever was written for a course site goes, since it may be stale. */
    public void commit() {
        OwnedFiles.writing(this::lock);
        for (CourseSite site : Sites.ALL) {
            files.remove(site.importFileName());
            files.remove(site.feedbackZipName());
            files.remove(site.changedFeedbackZipName());
        }
        record.commit();
        if (draft != null) {
            OwnedFiles.writing(() -> WholeFile.write(recordIn(path), scratch(), copy -> Files.copy(draft, copy)));
            record.continueIn(recordIn(path));
            draft = null;
        }
    }

    /** Writes {@code grading.json}. Its format keeps earlier versions of the kit out of the folder. */
    public void writeManifest(String assignment, Map<String, Double> scores) {
        Manifest manifest = new Manifest(ClassRecord.FORMAT, assignment, new TreeMap<>(scores));
        OwnedFiles.writing(() -> files.replace(path.resolve(Manifest.FILE), manifest.toJson()));
    }

    @Override
    public void close() {
        if (record != null) {
            record.close();
        }
        OwnedFiles.writing(() -> IOUtils.close(toClose.toArray(Closeable[]::new)));
    }

    private void openRecord() throws IOException {
        if (contents != Contents.NO_RESULTS) {
            lock();
        }
        files = OwnedFiles.open(path, scratch().resolve("written"), news);
        if (contents == Contents.RECORD) {
            record = ClassRecord.open(recordIn(path));
        } else {
            Path elsewhere = Files.createTempDirectory("sudoku-record");
            toClose.add(() -> PathUtils.deleteDirectory(elsewhere));
            draft = recordIn(elsewhere);
            record = ClassRecord.create(draft);
        }
        record.begin();
    }

    private void lock() throws IOException {
        if (isLocked) {
            return;
        }
        Path lockFile = Files.createDirectories(scratch()).resolve("lock");
        FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        toClose.add(channel);
        try {
            isLocked = channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisJvm) {
            isLocked = false;
        }
        boolean anotherRunMadeARecord = contents != Contents.RECORD && Files.exists(recordIn(path));
        if (!isLocked || anotherRunMadeARecord) {
            throw new BadInputException("Another run is writing to " + path + ". Wait for it, or use another --out.");
        }
    }

    private static void refuseStrayFilesIn(Path path) {
        Optional<Path> table = TABLES.stream().map(path::resolve).filter(Files::exists).findFirst();
        if (Files.isRegularFile(path)) {
            throw new BadInputException("Cannot use " + path + " for the results: it is a file, not a folder.");
        } else if (Files.exists(path.resolve(Manifest.FILE)) || (table.isPresent() && OldResults.areIn(path))) {
            throw new BadInputException(path + " has no " + OldResults.RECORD + ", and its " + Manifest.FILE + " is"
                    + " damaged or missing. Restore them. If version 1.0.0 wrote the folder, you can instead make that"
                    + " file {\"format\": 1, \"assignment\": \"NAME\"}.");
        } else if (table.isPresent()) {
            throw new BadInputException(table.get() + " was not written by the grader. Move it, or choose another"
                    + " folder with --out.");
        }
    }
}
