package sudoku.classroom.folder;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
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

    /** The folder's secret. The file counts, so that one can be copied in. With none, it is the record's, or new. */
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
        byte[] random = new byte[16];
        new SecureRandom().nextBytes(random);
        return new Secret(HexFormat.of().formatHex(random));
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
        OwnedFiles.writing(() -> WholeFile.write(folder.resolve(AUTOGRADER_MARK),
                draft -> Files.writeString(draft, fingerprint())));
    }

    /** Whether the folder shows that an autograder has been made with it. Version 1.1.0 left only the zip. */
    public boolean hasAnAutograderIn(Path folder) {
        Path mark = folder.resolve(AUTOGRADER_MARK);
        if (Files.notExists(mark)) {
            return Files.exists(folder.resolve("autograder.zip"));
        }
        return new String(OwnedFiles.read(mark), StandardCharsets.UTF_8).equals(fingerprint());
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
