package sudoku.grader.assignment;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.common.files.TextDecoder;

/** Where an assignment is written down: in a folder, or in a lesson's notebook. */
public sealed interface AssignmentSource permits AssignmentFolder, LessonNotebook {
    /** The folder or the notebook. */
    Path path();

    /** The assignment's name, such as {@code lab-1994}. */
    String name();

    /** How this run turns its files, and those that are handed in for it, into text. */
    TextDecoder decoder();

    /** The Java files and the notebooks that a student starts from. */
    List<SourceFile> starterFiles();

    /** The instructor's sources, which are always compiled in place of a student's copies. */
    List<SourceFile> providedFiles();

    /** The folder of its example submissions, if it has one. */
    Optional<Path> exampleClass();
}
