package sudoku.grader.assignment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.Bundle;

/** A small assignment that works, for an instructor to start from. Each is a folder of the kit's {@code skeletons/}. */
public enum Skeleton {
    /** Classic Sudoku. */
    SUDOKU("sudoku"),
    /** Tasks with JUnit tests, and no puzzles. */
    TESTS("tests"),
    /** A puzzle with a referee of its own. */
    REFEREED("refereed"),
    /** A notebook with exercises, and no folder. */
    LESSON("lesson");

    /** What a skeleton's files call it, in their text and in their names. */
    private static final String PLACEHOLDER = "my-assignment";

    private static final String TOP = "";
    /** A name that Maven takes for a project. */
    private static final Pattern FIT_NAME = Pattern.compile("[A-Za-z0-9][\\w.-]{0,59}");

    private final String word;

    Skeleton(String word) {
        this.word = word;
    }

    /** Writes it to a new folder, whose name becomes the assignment's, or to a new notebook. Returns which. */
    public Path writeTo(Path place, Kit kit) {
        if (this != LESSON) {
            return writeFolder(place, kit);
        }
        Path notebook = place.toString().endsWith(".ipynb") ? place : Path.of(place + ".ipynb");
        return writeLesson(notebook, kit);
    }

    private Path writeLesson(Path notebook, Kit kit) {
        if (Files.exists(notebook)) {
            throw new BadInputException(notebook + " is there already. Choose another name.");
        }
        try {
            NotebookFile.read(kit.home().resolve("skeletons/lesson.ipynb")).write(notebook);
            return notebook;
        } catch (IOException e) {
            throw new BadInputException("Cannot write the lesson", e);
        }
    }

    private Path writeFolder(Path folder, Kit kit) {
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        if (!FIT_NAME.matcher(name).matches()) {
            throw new BadInputException("'" + name + "' will not do as an assignment's name, which is also that of a"
                    + " Maven project. Use up to 60 English letters, digits, hyphens and dots, such as lab-2.");
        }
        try {
            if (Files.exists(folder) && !PathUtils.isEmptyDirectory(folder)) {
                throw new BadInputException(folder + " is there already, and is not empty. Choose another name.");
            }
            Path skeletons = kit.home().resolve("skeletons");
            Bundle files = new Bundle().add("starter/pom.xml", skeletons.resolve("pom.xml"));
            files.add(TOP, skeletons.resolve(word));
            files.replacing(PLACEHOLDER, name).writeFolder(folder);
            return folder;
        } catch (IOException e) {
            throw new BadInputException("Cannot write the assignment", e);
        }
    }

    @Override
    public String toString() {
        return word;
    }
}
