package sudoku.grader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.lesson.LessonFile;
import sudoku.grader.notebook.NotebookFile;

/** The kit's own folder, and where things are in it. */
public record Kit(Path home) {
    /** The system property by which the launcher and the kernel say where the kit is. */
    public static final String HOME_PROPERTY = "course.home";

    /** The assignment that commands use when none is named. */
    public static final String DEFAULT_ASSIGNMENT = "lab-1994";
    /** Where the student edition has the results of the example class, in place of its programs. */
    public static final String RECORDED_RESULTS = "notebooks/example-results";

    /** The kit that this JVM was started from; failing that, the working directory. */
    public static Kit current() {
        return new Kit(Path.of(System.getProperty(HOME_PROPERTY, "")).toAbsolutePath());
    }

    /** Reads the assignment in this folder, or else the kit's assignment or any lesson of this name. */
    public Assignment assignment(String nameOrFolder) {
        return assignment(nameOrFolder, TextDecoder.SILENT);
    }

    /** Reads an assignment by its name or folder, with a decoder for its files and for those that are handed in. */
    public Assignment assignment(String nameOrFolder, TextDecoder decoder) {
        return Stream.of(Path.of(nameOrFolder), assignments().resolve(nameOrFolder))
                .filter(Kit::isAssignment)
                .findFirst()
                .map(folder -> Assignments.read(folder, decoder))
                .or(() -> findLesson(nameOrFolder)
                        .map(file -> Assignments.ofLesson(LessonFile.read(file, decoder), decoder)))
                .orElseThrow(() -> new BadInputException("The assignment '" + nameOrFolder + "' is neither a folder"
                        + " with an " + AssignmentFile.NAME + " nor one of the kit's, " + names() + ". Nor is it a"
                        + " lesson, such as lesson-2 or a notebook of yours."));
    }

    /** This notebook, or else the kit's lesson whose name starts with these words, such as {@code lesson-2}. */
    public Path lesson(String nameOrFile) {
        return findLesson(nameOrFile).orElseThrow(() -> new BadInputException("The lesson '" + nameOrFile + "' is"
                + " neither a notebook nor one of the kit's, "
                + lessons().stream().map(Path::getFileName).toList() + "."));
    }

    /** The kit's notebooks that are for students, in the order of the course. */
    public List<Path> lessons() {
        try {
            return notebooks().stream().filter(file -> !file.getFileName().toString().contains("for-instructors"))
                    .toList();
        } catch (IOException e) {
            throw new BadInputException("Cannot find the kit's lessons", e);
        }
    }

    /** Whether this notebook is one of the kit's lessons, or a copy that takes the place of one. */
    public boolean hasLessonNamedAs(Path notebook) {
        return lessons().stream().map(Path::getFileName).anyMatch(notebook.getFileName()::equals);
    }

    /** The name of the assignment for a command that names none. A student edition may have just another. */
    public String defaultAssignment() {
        return names().size() == 1 ? names().get(0).toString() : DEFAULT_ASSIGNMENT;
    }

    /** The folders of the kit's own assignments, in order of name. */
    public List<Path> assignmentFolders() {
        try (Stream<Path> folders = Files.isDirectory(assignments()) || edition() != Edition.STUDENT
                ? Files.list(assignments()) : Stream.of()) {
            return folders.filter(Kit::isAssignment).sorted().toList();
        } catch (IOException e) {
            throw new BadInputException("Cannot find the kit's assignments", e);
        }
    }

    /** The folder that those are in. */
    public Path assignments() {
        return home.resolve("assignments");
    }

    /** The kit's own notebooks, in the order of the course. */
    public List<Path> notebooks() throws IOException {
        return NotebookFile.filesIn(home.resolve("notebooks"));
    }

    /** Which form of the kit this is. */
    public Edition edition() {
        return Edition.in(home);
    }

    /** This kit, unless it is the student edition, which lacks what a class's record needs. */
    public Kit requireInstructors() {
        if (edition() == Edition.STUDENT) {
            throw new BadInputException("This is the students' copy of the kit, which does not grade a class. Use"
                    + " 'check' on your own work.");
        }
        return this;
    }

    /** The folder with the jar that the launcher starts. */
    public Path jars() {
        return home.resolve(edition() == Edition.CHECKOUT ? "notebooks/kernel/target" : "lib");
    }

    /** The folder with the library's own jar and its Javadoc. */
    public Path library() {
        return home.resolve(edition() == Edition.CHECKOUT ? "src/target" : "library");
    }

    private Optional<Path> findLesson(String nameOrFile) {
        return Stream.of(nameOrFile, nameOrFile + ".ipynb").filter(name -> name.matches("(?i).*\\.ipynb")).map(Path::of)
                .filter(Files::isRegularFile).findFirst().or(() -> Optional.of(lessons().stream()
                        .filter(file -> file.getFileName().toString()
                                .matches(Pattern.quote(nameOrFile) + "([-.].*)?")).toList())
                        .filter(found -> found.size() == 1).map(found -> found.get(0)));
    }

    private List<Path> names() {
        return assignmentFolders().stream().map(Path::getFileName).toList();
    }

    private static boolean isAssignment(Path folder) {
        return Files.isRegularFile(folder.resolve(AssignmentFile.NAME));
    }
}
