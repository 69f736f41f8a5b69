package sudoku.grader.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.PuzzleSet;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.judge.Grade;
import sudoku.internal.SavedText;

/**
 * The folder that one class's results are written to, held by one run at a time. Its manifest gives the format of all
 * its files, and the scores of the last run that finished.
 */
public final class OutputFolder implements AutoCloseable {
    private static final String MANIFEST = "grading.json";
    private static final String SECRET = "secret.txt";
    private static final int FORMAT = 1;
    private static final List<String> TABLES = List.of("summary.csv", "results.csv", "grades.csv");
    private static final ObjectMapper JSON = new ObjectMapper().registerModule(new Jdk8Module())
            .setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE);

    private final Path folder;
    private final Consumer<String> news;
    private final ObjectNode manifest;
    private final FileChannel lock;
    private final OwnedFiles files;

    /** A grade from an earlier run, and the fingerprint of all that it depended on. */
    private record Saved(String key, Grade grade) { }

    private OutputFolder(Path folder, String assignment, Consumer<String> news) throws IOException {
        this.folder = folder;
        this.news = news;
        Files.createDirectories(folder);
        manifest = readManifest(assignment);
        Path own = Files.createDirectories(folder.resolve(".grader"));
        lock = FileChannel.open(own.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock()) {
            lock.close();
            throw new BadInputException("Another run is writing to " + folder + ". Wait for it, or use another --out.");
        }
        files = new OwnedFiles(folder, own.resolve("written"), news);
        files.replace(folder.resolve(MANIFEST), JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(manifest));
    }

    /** Makes the folder, and makes sure before anyone is graded that it is this assignment's to write to. */
    public static OutputFolder open(Path folder, String assignment, Consumer<String> news) {
        try {
            return new OutputFolder(folder, assignment, news);
        } catch (IOException e) {
            throw new BadInputException("Cannot use " + folder + " for the results", e);
        }
    }

    /** The secret that hidden puzzles are drawn from. It is made on first use, and kept for every regrade. */
    public String secretFor(Assignment assignment) {
        if (Files.notExists(folder.resolve(SECRET)) && assignment.puzzles().stream().anyMatch(PuzzleSet::hidden)) {
            news.accept("The hidden puzzles come from a new secret, " + folder.resolve(SECRET).toAbsolutePath() + ".");
        }
        byte[] random = new byte[16];
        new SecureRandom().nextBytes(random);
        Path file = instructorsFile(SECRET, HexFormat.of().formatHex(random) + "\n");
        try {
            String secret = SavedText.decode(Files.readAllBytes(file)).strip();
            if (secret.isEmpty()) {
                throw new BadInputException(file + " is empty. Restore it; or delete it, for new hidden puzzles.");
            }
            return secret;
        } catch (IOException e) {
            throw new BadInputException("Cannot read the secret", e);
        }
    }

    /** A file that the grader starts off with this text, and from then on only reads. */
    public Path instructorsFile(String name, String firstText) {
        Path file = folder.resolve(name);
        try {
            if (Files.notExists(file)) {
                files.replace(file, firstText.getBytes(StandardCharsets.UTF_8));
            }
            return file;
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** The student's score when the last run finished, if they had one. */
    public OptionalDouble lastScoreOf(String student) {
        JsonNode score = manifest.path("scores").path(student);
        return score.isNumber() ? OptionalDouble.of(score.asDouble()) : OptionalDouble.empty();
    }

    /** Ends a run: notes its scores, and deletes what only earlier runs needed. */
    public void finish(Map<String, Double> scores) {
        try {
            files.tidy();
            ObjectNode finished = manifest.deepCopy().set("scores", JSON.valueToTree(scores));
            files.replace(folder.resolve(MANIFEST), JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(finished));
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    void write(String name, String text) {
        try {
            files.write(name, text);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** The grade that was saved under this name, if it was with this key. One that cannot be read is made again. */
    Optional<Grade> savedGrade(String name, String key) {
        try {
            Saved saved = JSON.readValue(Files.readAllBytes(folder.resolve(gradeFile(name))), Saved.class);
            return Optional.of(saved.grade()).filter(grade -> saved.key().equals(key));
        } catch (IOException | NullPointerException absentOrOfAnotherVersion) {
            return Optional.empty();
        }
    }

    void saveGrade(String name, String key, Grade grade) {
        try {
            write(gradeFile(name), JSON.writeValueAsString(new Saved(key, grade)));
        } catch (JacksonException e) {
            throw cannotWrite(e);
        }
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisJvm) {
            return false;
        }
    }

    private ObjectNode readManifest(String assignment) throws IOException {
        Path file = folder.resolve(MANIFEST);
        if (Files.notExists(file)) {
            TABLES.stream().map(folder::resolve).filter(Files::exists).findFirst().ifPresent(table -> {
                throw new BadInputException(table + " was not written by the grader. Move it, or choose another"
                        + " folder with --out.");
            });
            return JSON.createObjectNode().put("format", FORMAT).put("assignment", assignment);
        }
        JsonNode saved;
        try {
            saved = JSON.readTree(Files.readAllBytes(file));
        } catch (JacksonException e) {
            saved = JSON.missingNode();
        }
        if (saved.path("format").asInt() != FORMAT) {
            throw new BadInputException(file + " was not written by this version of the kit. Choose another --out.");
        }
        if (!saved.path("assignment").asText().equals(assignment)) {
            throw new BadInputException(folder + " holds the results of " + saved.path("assignment").asText()
                    + ". Choose another folder with --out.");
        }
        return (ObjectNode) saved;
    }

    private static String gradeFile(String name) {
        return ".grader/grades/" + name + ".json";
    }

    private static BadInputException cannotWrite(IOException cause) {
        return new BadInputException("Cannot write the results", cause);
    }
}
