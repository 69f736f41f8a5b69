package sudoku.grader.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.PuzzleSet;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.grade.Grade;
import sudoku.grader.submission.SourceFile;

/**
 * The folder that one class's results are written to, held by one run at a time. Its manifest gives the format of all
 * its files, and the scores of the last run that finished.
 */
public final class OutputFolder implements AutoCloseable {
    private static final String SECRET = "secret.txt";
    private static final List<String> TABLES = List.of("summary.csv", "results.csv", "grades.csv");
    private static final ObjectMapper JSON = new ObjectMapper().registerModule(new Jdk8Module())
            .setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE);

    private final Path folder;
    private final Consumer<String> news;
    private final Manifest manifest;
    private final FileChannel lock;
    private final OwnedFiles files;

    /** A grade from an earlier run, and the fingerprint of all that it depended on. */
    private record SavedGrade(String key, Grade grade) { }

    private OutputFolder(Path folder, String assignment, Consumer<String> news) throws IOException {
        this.folder = folder;
        this.news = news;
        Files.createDirectories(folder);
        Optional<Manifest> saved = Manifest.in(folder);
        manifest = saved.isPresent() ? saved.get() : new Manifest(assignmentWithoutManifest(assignment), Map.of());
        if (!manifest.assignment().equals(assignment)) {
            throw new BadInputException(folder + " holds the results of " + manifest.assignment()
                    + ". Name that with --assignment, or choose another folder with --out.");
        }
        Path own = Files.createDirectories(folder.resolve(".grader"));
        lock = FileChannel.open(own.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock()) {
            lock.close();
            throw new BadInputException("Another run is writing to " + folder + ". Wait for it, or use another --out.");
        }
        files = new OwnedFiles(folder, own.resolve("written"), news);
        if (saved.isEmpty()) {
            writeNewManifest();
        }
    }

    /** Makes the folder, and makes sure before anyone is graded that it is this assignment's to write to. */
    public static OutputFolder open(Path folder, String assignment, Consumer<String> news) {
        try {
            return new OutputFolder(folder, assignment, news);
        } catch (IOException e) {
            throw new BadInputException("Cannot use " + folder + " for the results", e);
        }
    }

    /** Each student's score when the last run in this folder finished. It writes nothing. */
    public static Map<String, Double> lastScoresIn(Path folder) throws IOException {
        return Manifest.in(folder).map(Manifest::scores).orElse(Map.of());
    }

    /** The secret that hidden puzzles are drawn from. It is made on first use, and kept for every regrade. */
    public String secretFor(Assignment assignment) {
        if (Files.notExists(folder.resolve(SECRET)) && assignment.puzzles().stream().anyMatch(PuzzleSet::hidden)) {
            news.accept("The hidden puzzles come from a new secret, " + folder.resolve(SECRET).toAbsolutePath() + ".");
        }
        byte[] random = new byte[16];
        new SecureRandom().nextBytes(random);
        Path file = startFile(SECRET, HexFormat.of().formatHex(random) + "\n");
        try {
            String secret = assignment.decoder().read(file).strip();
            if (secret.isEmpty()) {
                throw new BadInputException(file + " is empty. Restore it; or delete it, for new hidden puzzles.");
            }
            return secret;
        } catch (IOException e) {
            throw new BadInputException("Cannot read the secret", e);
        }
    }

    /** A file that the grader starts off with this text, and from then on never changes or deletes. */
    public Path startFile(String name, String firstText) {
        Path file = folder.resolve(name);
        if (Files.notExists(file)) {
            writing(() -> files.replace(file, firstText.getBytes(StandardCharsets.UTF_8)));
        }
        return file;
    }

    /** Each student's score when the last run finished. */
    public Map<String, Double> lastScores() {
        return manifest.scores();
    }

    /** Ends a run: notes its scores, and deletes what only earlier runs needed. */
    public void finish(Map<String, Double> scores) {
        writing(() -> {
            files.tidy();
            files.replace(folder.resolve(Manifest.FILE), new Manifest(manifest.assignment(), scores).toJson());
        });
    }

    /** Where it is. */
    public Path path() {
        return folder;
    }

    <T> void save(StateFile<T> file, T value) {
        writing(() -> files.replace(file.path(), file.bytesOf(value)));
    }

    /** Keeps a damaged file beside the one that will replace it. */
    void setAside(Path file) {
        writing(() -> Files.move(file, file.resolveSibling(file.getFileName() + ".damaged"),
                StandardCopyOption.REPLACE_EXISTING));
    }

    /** Deletes one of the grader's own folders, with all that is in it. */
    void delete(String place) {
        writing(() -> FileUtils.deleteDirectory(folder.resolve(place).toFile()));
    }

    /** The files in one of its folders whose names match. A folder that is not there has none. */
    List<Path> filesIn(String place, String pattern) {
        return Files.notExists(folder.resolve(place)) ? List.of() : reading(() -> {
            try (Stream<Path> paths = Files.list(folder.resolve(place))) {
                return paths.filter(path -> path.getFileName().toString().matches("(?!\\.)" + pattern)).sorted()
                        .toList();
            }
        });
    }

    /** The folders called 1, 2 and so on within one of its folders, in that order. */
    List<Path> numberedFoldersIn(String place) {
        return filesIn(place, "\\d{1,9}").stream().filter(Files::isDirectory)
                .sorted(Comparator.comparingInt(path -> Integer.parseInt(path.getFileName().toString()))).toList();
    }

    Optional<String> readText(String name) {
        Path file = folder.resolve(name);
        return Files.notExists(file) ? Optional.empty()
                : Optional.of(reading(() -> new String(Files.readAllBytes(file), StandardCharsets.UTF_8)));
    }

    /** The sources that the grader wrote to one of its folders. With no journal to go by, any may be its own. */
    List<SourceFile> readWritten(String place) {
        List<String> names = files.namesIn(place);
        if (names.isEmpty()) {
            names = filesIn(place, "(?!kept-\\d+-).*\\.java").stream().map(file -> place + "/" + file.getFileName())
                    .toList();
        }
        return names.stream().flatMap(name -> readText(name).map(text -> new SourceFile(name, text)).stream()).toList();
    }

    /** The names of the folders that the grader wrote within one of its folders. */
    List<String> foldersWrittenIn(String place) {
        return files.namesIn(place).stream().map(name -> name.split("/")[1]).distinct().toList();
    }

    /** Whether all that the grader wrote to one of its folders is as it left it. */
    boolean isAsWritten(String place) {
        return files.namesIn(place).stream().allMatch(name -> reading(() -> files.isAsWritten(name)));
    }

    /** Writes one of the grader's own files. */
    public void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes one of the grader's own files that is not text. */
    public void write(String name, byte[] bytes) {
        writing(() -> files.write(name, bytes));
    }

    /** Starts a sheet for the instructor to fill in, unless it is there already, as CSV or as a workbook. */
    public void startSheet(String name, String csv) {
        if (Files.notExists(folder.resolve(name + ".xlsx"))) {
            startFile(name + ".csv", csv);
        }
    }

    /** Makes way for a new sheet of this name, and keeps any that is there. */
    void setSheetAside(String name) {
        Stream.of(name + ".csv", name + ".xlsx").map(folder::resolve).filter(Files::exists)
                .forEach(file -> writing(() -> files.moveAside(file)));
    }

    /** The grade that was saved under this name, if it was with this key. One that cannot be read is made again. */
    public Optional<Grade> savedGrade(String name, String key) {
        try {
            SavedGrade saved = JSON.readValue(Files.readAllBytes(folder.resolve(gradeFile(name))), SavedGrade.class);
            return Optional.of(saved.grade()).filter(grade -> saved.key().equals(key));
        } catch (IOException | NullPointerException absentOrOfAnotherVersion) {
            return Optional.empty();
        }
    }

    /** Keeps a grade for the next run. */
    public void saveGrade(String name, String key, Grade grade) {
        writing(() -> files.write(gradeFile(name), JSON.writeValueAsBytes(new SavedGrade(key, grade))));
    }

    @Override
    public void close() {
        writing(lock::close);
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisJvm) {
            return false;
        }
    }

    /** Whose results a folder holds whose manifest is missing or damaged. One with no results is anybody's. */
    private String assignmentWithoutManifest(String wanted) {
        Optional<ClassIndex> index = ClassIndex.fileIn(folder).read();
        if (index.isPresent()) {
            return index.get().assignment();
        }
        Optional<Path> table = TABLES.stream().map(folder::resolve).filter(Files::exists).findFirst();
        if (Files.exists(folder.resolve(Manifest.FILE)) || table.isPresent() && hasTheGradersFolders()) {
            throw Manifest.unusableIn(folder, wanted);
        }
        if (table.isPresent()) {
            throw new BadInputException(table.get() + " was not written by the grader. Move it, or choose another"
                    + " folder with --out.");
        }
        return wanted;
    }

    private boolean hasTheGradersFolders() {
        return Files.exists(folder.resolve(".grader")) || Files.exists(folder.resolve("grades.csv"))
                && Stream.of("sources", "feedback").map(folder::resolve).anyMatch(Files::exists);
    }

    private void writeNewManifest() throws IOException {
        Path file = folder.resolve(Manifest.FILE);
        if (ClassIndex.fileIn(folder).exists()) {
            news.accept(file + " was " + (Files.exists(file) ? "damaged" : "missing") + ", and has been rebuilt.");
        }
        if (Files.exists(file)) {
            files.moveAside(file);
        }
        files.replace(file, manifest.toJson());
    }

    private static String gradeFile(String name) {
        return ".grader/grades/" + name + ".json";
    }

    static void writing(IORunnable writing) {
        try {
            writing.run();
        } catch (IOException e) {
            throw new BadInputException("Cannot write the results", e);
        }
    }

    static <T> T reading(IOSupplier<T> reading) {
        try {
            return reading.get();
        } catch (IOException e) {
            throw new BadInputException("Cannot read the results", e);
        }
    }
}
