package sudoku.kernel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import sudoku.cells.code.JavaText;
import sudoku.cells.lesson.Lesson;
import sudoku.cells.lesson.LessonExercise;
import sudoku.cells.lesson.LessonFile;
import sudoku.cells.notebook.Json;
import sudoku.cells.notebook.NotebookCell;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.NotebookFolder;
import sudoku.grader.facade.StudentsFolder;
import sudoku.kernel.shell.NotebookShell;
import sudoku.runtime.check.CheckReport.Standing;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * Which exercises a student has passed. Each lesson has a file of its own, since each has a kernel of its own.
 *
 * @param folder the student's folder of lessons
 */
record LessonProgress(Path folder) {
    private static final int FORMAT = 1;
    private static final String FILES = ".progress";

    /** Read once: they are large, and each check asks. */
    private static List<LessonFile> kitsLessons;

    /** A lesson's file. An exercise is in it while the last check of an attempt at it has passed. */
    record Saved(int format, Set<String> passed) { }

    /** The progress of the folder that was handed out; or outside one, of the notebook's own folder. */
    static LessonProgress here() {
        return new LessonProgress(StudentsFolder.around(Path.of("").toAbsolutePath()));
    }

    /** Notes what the running cell has found, if it is the check of an exercise. */
    void note(Standing standing, NotebookShell shell) {
        if (standing == Standing.NOT_ATTEMPTED) {
            return;
        }
        String code = shell.running().code();
        String page = shell.notebook().savedCells().stream().map(NotebookCell::source)
                .collect(Collectors.joining("\n"));
        // A lesson's copy may have any name. Its check may be an older edition's, too.
        List<LessonFile> lessons = Stream.concat(
                kitsLessons().stream().filter(file -> page.isEmpty() || file.lesson().isSeenIn(page)),
                shell.notebook().file().flatMap(LessonProgress::readIfALesson).stream()).toList();
        lessons.stream().filter(file -> file.lesson().checkedBy(code).isPresent()).findFirst()
                .or(() -> lessons.stream().findFirst().filter(any -> !page.isEmpty()))
                .ifPresent(file -> file.lesson().checkedBy(code).or(() -> lastNamedIn(code, file.lesson()))
                        .ifPresent(exercise -> save(file.name(), exercise.name(), standing == Standing.PASSED)));
    }

    /** A row for each of the kit's lessons, and for any other in the folder in which something has been checked. */
    Table table() {
        StringColumn titles = StringColumn.create("lesson");
        StringColumn counts = StringColumn.create("passed");
        StringColumn marks = StringColumn.create("exercises");
        for (LessonFile file : Stream.concat(kitsLessons().stream(), otherLessons()).toList()) {
            Set<String> passed = passedIn(file.name());
            List<String> names = file.lesson().exercises().stream().map(LessonExercise::name).toList();
            titles.append(file.title());
            counts.append(names.stream().filter(passed::contains).count() + " of " + names.size());
            marks.append(names.stream().map(name -> (passed.contains(name) ? "✓\u00A0" : "○\u00A0") + name)
                    .collect(Collectors.joining(", ")));
        }
        return Table.create(titles, counts, marks);
    }

    private static Optional<LessonExercise> lastNamedIn(String code, Lesson lesson) {
        Set<String> words = JavaText.words(JavaText.code(code));
        return lesson.exercises().stream().filter(each -> words.contains(each.name())).reduce((first, last) -> last);
    }

    private Stream<LessonFile> otherLessons() {
        try {
            return NotebookFolder.list(folder).stream()
                    .filter(file -> Files.exists(fileOf(FilenameUtils.getBaseName(file.toString()))))
                    .flatMap(file -> readIfALesson(file).stream())
                    .filter(file -> kitsLessons().stream().map(LessonFile::name).noneMatch(file.name()::equals));
        } catch (IOException e) {
            throw new BadInputException("Cannot list your lessons", e);
        }
    }

    /** The result of the check matters more than its record, so a failure here is only told. */
    private void save(String lesson, String exercise, boolean passes) {
        try {
            Set<String> passed = new TreeSet<>(passedIn(lesson));
            if (passes ? passed.add(exercise) : passed.remove(exercise)) {
                Json.write(fileOf(lesson), new Saved(FORMAT, passed));
            }
        } catch (IOException | BadInputException e) {
            System.err.println("Your progress could not be noted: " + e.getMessage());
        }
    }

    private Set<String> passedIn(String lesson) {
        Path file = fileOf(lesson);
        try {
            Saved saved = Files.exists(file) ? Json.read(file, Saved.class) : new Saved(FORMAT, Set.of());
            if (saved != null && saved.format() == FORMAT && saved.passed() != null) {
                return saved.passed();
            }
            throw new IOException("Its format is not " + FORMAT + ".");
        } catch (IOException e) {
            throw new BadInputException(file + " is damaged, or is a newer kit's. Delete it, and run that lesson's"
                    + " checks again.");
        }
    }

    private Path fileOf(String lesson) {
        return folder.resolve(FILES).resolve(lesson + ".json");
    }

    private static synchronized List<LessonFile> kitsLessons() {
        if (kitsLessons == null) {
            kitsLessons = Kit.current().lessons().stream().flatMap(file -> readIfALesson(file).stream()).toList();
        }
        return kitsLessons;
    }

    /** A student may well have copied a tagged cell, and their notebook is then no longer a lesson. */
    private static Optional<LessonFile> readIfALesson(Path file) {
        try {
            return Optional.of(LessonFile.read(file)).filter(each -> each.lesson().hasExercises());
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }
}
