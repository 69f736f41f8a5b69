package sudoku.grader.results;

import java.nio.file.Path;
import java.util.List;

/**
 * What the folder of results keeps of a student besides the code that counts. Each path starts at that folder.
 *
 * @param uploads their reports and other files, for each upload that had any, from the first
 * @param attempts the code behind each earlier grade, from the first
 */
public record StudentArchive(List<List<Path>> uploads, List<EarlierAttempt> attempts) {
    /** Code that has been replaced, and what it earned, such as {@code 80 of 100}. */
    public record EarlierAttempt(String score, List<Path> sources) { }
}
