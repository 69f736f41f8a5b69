package sudoku.classroom.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;
import sudoku.classroom.record.Settings;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.files.WholeFile;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.jvm.Fingerprint;

/** The random text from which a class's hidden puzzles are drawn. The record has it, and so does a file. */
public record Secret(String text) {
    private static final String FILE = "secret.txt";
    private static final String AUTOGRADER_MARK = ".grader/autograder";
    private static final int RANDOM_BYTES = 16;

    /** The folder's secret. The file comes first, so that one can be copied in; then the record; or it is new. */
    public static Secret of(ResultsFolder folder, Assignment assignment, Consumer<String> news) {
        Path file = folder.path().resolve(FILE);
        if (Files.exists(file)) {
            return read(file, assignment.decoder());
        }
        Optional<String> recorded = folder.record().settings().get(Settings.Name.SECRET);
        if (recorded.isPresent()) {
            return new Secret(recorded.get());
        }
        if (assignment.hasHiddenPuzzles()) {
            news.accept("The hidden puzzles come from a new secret, " + file.toAbsolutePath() + ". They differ from"
                    + " those of any other folder, and of any autograder that was made from another folder.");
        }
        byte[] random = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(random);
        return new Secret(HexFormat.of().formatHex(random));
    }

    /** The secret that a run has put into the folder's record. */
    public static Secret recordedIn(ResultsFolder folder) {
        return new Secret(folder.record().settings().get(Settings.Name.SECRET).orElseThrow());
    }

    /** Writes its file, unless there is one. */
    public void keepIn(Path folder) {
        Path file = folder.resolve(FILE);
        if (Files.notExists(file)) {
            OwnedFiles.writing(() -> WholeFile.write(file, draft -> Files.writeString(draft, text + "\n")));
        }
    }

    /** Notes in the folder that an autograder has been made with it. */
    public void noteAutograderIn(Path folder) {
        Path mark = folder.resolve(AUTOGRADER_MARK);
        OwnedFiles.writing(() -> WholeFile.write(mark, draft -> Files.writeString(draft, fingerprint())));
    }

    /** Whether the folder shows that an autograder has been made with it. Version 1.1.0 left only the zip. */
    public boolean hasAnAutograderIn(Path folder) {
        Path mark = folder.resolve(AUTOGRADER_MARK);
        if (Files.notExists(mark)) {
            return Files.exists(folder.resolve("autograder.zip"));
        }
        return OwnedFiles.readText(mark).equals(fingerprint());
    }

    private String fingerprint() {
        return new Fingerprint().add(text).toString();
    }

    private static Secret read(Path file, TextDecoder decoder) {
        try {
            String text = decoder.read(file).strip();
            if (text.isEmpty()) {
                throw new BadInputException(file + " is empty. Delete it, and the class's own secret comes back.");
            }
            return new Secret(text);
        } catch (IOException e) {
            throw new BadInputException("Cannot read the secret", e);
        }
    }
}
