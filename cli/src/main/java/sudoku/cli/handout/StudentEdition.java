package sudoku.cli.handout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import sudoku.cells.lesson.LessonCopies;
import sudoku.cells.lesson.LessonFile;
import sudoku.cells.lesson.LessonPictures;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.Edition;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.Bundle;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Task;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.loading.AssignmentFiles;
import sudoku.grader.report.Tables;
import sudoku.grader.sheet.Csv;

/** The kit as a class gets it: it runs the lessons and checks work, and holds nothing that is kept from students. */
public final class StudentEdition {
    /** The name of its folder, once unpacked. */
    public static final String FOLDER = "sudoku-course-student";

    private StudentEdition() {
    }

    /** Its files. Each assignment and lesson is rehearsed first, and the news of that is told a line at a time. */
    public static Bundle of(Kit kit, Release release, Consumer<String> news) throws IOException {
        Bundle bundle = KitProgram.of(kit).add(Edition.STUDENT_MARK, "This is the student edition.\n");
        try (CompilerPool compilers = new CompilerPool()) {
            bundle.add("notebooks", lessonsOf(kit, release, compilers, news))
                    .add("assignments", rehearsed(release.assignments(), compilers, news));
        }
        for (String name : List.of("sudoku-library.jar", "sudoku-library-javadoc.jar", "apidocs")) {
            bundle.add("library/" + name, kit.library().resolve(name));
        }
        String guide = kit.edition() == Edition.STUDENT ? "README.md" : "docs/students.md";
        return bundle.add("README.md", kit.home().resolve(guide))
                .add("notebooks/jupyter", kit.home().resolve("notebooks/jupyter"))
                .addIfPresent("puzzles", kit.home().resolve("puzzles"))
                .add(Kit.RECORDED_RESULTS, exampleResults(kit));
    }

    private static Bundle lessonsOf(Kit kit, Release release, CompilerPool compilers, Consumer<String> news)
            throws IOException {
        Bundle bundle = new Bundle();
        boolean linksToTheKits = release.lessons().stream().map(LessonFile::path).anyMatch(kit::hasLessonNamedAs);
        for (Path lesson : linksToTheKits ? kit.lessons() : List.<Path>of()) {
            bundle.add(lesson.getFileName().toString(),
                    new LessonCopies(LessonFile.read(lesson)).placeholder().toText());
        }
        Set<String> names = new HashSet<>();
        for (LessonFile lesson : release.lessons()) {
            if (!names.add(lesson.name())) {
                throw new BadInputException("Two of the lessons are called " + lesson.name() + ".");
            }
            if (lesson.lesson().hasExercises() && !lesson.isStripped() && !LessonRehearsal.isRecordedIn(lesson)) {
                new LessonRehearsal(lesson, news).run(compilers);
            }
            addLesson(lesson, release.hasAnswersOf(lesson), bundle);
        }
        return bundle;
    }

    /** Adds the students' copy of a lesson, and its pictures, to the folder of notebooks. */
    static void addLesson(LessonFile lesson, boolean withAnswers, Bundle notebooks) throws IOException {
        LessonCopies copies = new LessonCopies(lesson);
        if (!withAnswers) {
            copies.refuseDoubtfulCells();
        }
        NotebookFile copy = copies.forStudents(withAnswers);
        notebooks.add(lesson.name() + ".ipynb", copy.toText());

        LessonPictures pictures = LessonPictures.of(copy, lesson.path());
        if (!pictures.lost().isEmpty()) {
            throw new BadInputException(lesson.path() + " shows " + pictures.lost().get(0) + ", which students would"
                    + " not get. Put the picture in the lesson's folder or below, and link to it from there.");
        }
        for (String name : pictures.files()) {
            byte[] picture = Files.readAllBytes(pictures.folder().resolve(name));
            if (!Arrays.equals(picture, notebooks.files().getOrDefault(name, picture))) {
                throw new BadInputException(lesson.path() + " and an earlier lesson have different pictures called "
                        + name + ". Students get all lessons in one folder, so rename one of them.");
            }
            notebooks.add(name, picture);
        }
    }

    private static Bundle rehearsed(List<Assignment> assignments, CompilerPool compilers, Consumer<String> news)
            throws IOException {
        Bundle bundle = new Bundle();
        Set<String> names = new HashSet<>();
        for (Assignment assignment : assignments) {
            if (!names.add(assignment.name())) {
                throw new BadInputException("Two of the assignments are called " + assignment.name() + ".");
            }
            List<Task> publicTasks = assignment.withheldPoints().isPresent() ? assignment.tasks()
                    : new Rehearsal(assignment, news).run(compilers).publicTasks();
            bundle.add(assignment.name(), AssignmentFiles.forStudents(assignment, publicTasks));
        }
        return bundle;
    }

    /** Two lessons show the results of the example class, whose programs are answers to the first assignment. */
    private static Bundle exampleResults(Kit kit) throws IOException {
        if (kit.edition() == Edition.STUDENT) {
            return new Bundle().add("", kit.home().resolve(Kit.RECORDED_RESULTS));
        }
        Bundle bundle = new Bundle();
        Tables.of(Grader.gradeExampleClass(kit)).forEach(table -> bundle.add(table.name() + ".csv", Csv.of(table)));
        return bundle;
    }
}
