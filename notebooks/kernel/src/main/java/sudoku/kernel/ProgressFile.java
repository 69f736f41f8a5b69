package sudoku.kernel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import sudoku.cells.notebook.Json;
import sudoku.common.errors.BadInputException;
import sudoku.runtime.check.CheckReport.Standing;

/**
 * The file that lists which exercises of one lesson have passed. Each lesson has a kernel, and so a file, of its own.
 */
record ProgressFile(Path path) {
    private static final int FORMAT = 1;
    private static final String FOLDER = ".progress";

    /** The file's contents. An exercise is in it while the last check of an attempt at it has passed. */
    record Saved(int format, Set<String> passed) { }

    /** The file for the lesson of this name, within a student's folder of lessons. */
    static ProgressFile of(Path lessons, String lesson) {
        return new ProgressFile(lessons.resolve(FOLDER).resolve(lesson + ".json"));
    }

    boolean exists() {
        return Files.exists(path);
    }

    /** The names of the exercises that have passed. */
    Set<String> passed() {
        if (!exists()) {
            return Set.of();
        }
        Saved saved;
        try {
            saved = Json.read(path, Saved.class);
        } catch (IOException e) {
            throw damaged();
        }
        if (saved == null || saved.format() != FORMAT || saved.passed() == null) {
            throw damaged();
        }
        return saved.passed();
    }

    /** The result of the check matters more than its record, so a failure here is only told of. */
    void note(String exercise, Standing standing) {
        try {
            Set<String> passed = new TreeSet<>(passed());
            boolean hasChanged = standing == Standing.PASSED ? passed.add(exercise) : passed.remove(exercise);
            if (hasChanged) {
                Json.write(path, new Saved(FORMAT, passed));
            }
        } catch (IOException | BadInputException e) {
            System.err.println("Your progress could not be noted: " + e.getMessage());
        }
    }

    private BadInputException damaged() {
        return new BadInputException(path + " is damaged, or is a newer kit's. Delete it, and run that lesson's checks"
                + " again.");
    }
}
