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
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.assignment.Task;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.loading.AssignmentFiles;
import sudoku.grader.report.Tables;
import sudoku.grader.sheet.Csv;
import tech.tablesaw.api.Table;

/** The kit as a class gets it: it runs the lessons and checks work, and holds nothing that is kept from students. */
public final class StudentEdition {
    /** The name of its folder, once unpacked. */
    public static final String FOLDER = "sudoku-course-student";

    private static final List<String> LIBRARY = List.of("sudoku-library.jar", "sudoku-library-javadoc.jar", "apidocs");

    private StudentEdition() {
    }

    /** Its files. Any assignment or lesson that has changed is rehearsed first, with news a line at a time. */
    public static Bundle of(Kit kit, Release release, Consumer<String> news) throws IOException {
        Bundle bundle = KitProgram.of(kit).add(Edition.STUDENT_MARK, "This is the student edition.\n");
        try (CompilerPool compilers = new CompilerPool()) {
            bundle.add("notebooks", lessonsOf(kit, release, compilers, news));
            bundle.add("assignments", assignmentsOf(kit, release, compilers, news));
        }
        for (String name : LIBRARY) {
            bundle.add("library/" + name, kit.library().resolve(name));
        }
        String guide = kit.edition() == Edition.STUDENT ? "README.md" : "docs/students.md";
        bundle.add("README.md", kit.home().resolve(guide));
        bundle.add("notebooks/jupyter", kit.home().resolve("notebooks/jupyter"));
        if (release.hasSudokuWork(kit)) {
            bundle.addIfPresent("puzzles", kit.home().resolve("puzzles"));
            addExampleResults(kit, bundle);
        }
        return bundle;
    }

    private static Bundle lessonsOf(Kit kit, Release release, CompilerPool compilers, Consumer<String> news)
            throws IOException {
        Bundle bundle = new Bundle();
        // The kit's lessons link to each other, so one that is not released yet leaves a page that says so.
        if (release.hasALessonOf(kit)) {
            for (Path lesson : kit.lessons()) {
                NotebookFile placeholder = new LessonCopies(LessonFile.read(lesson)).placeholder();
                bundle.add(lesson.getFileName().toString(), placeholder.toText());
            }
        }
        Set<String> names = new HashSet<>();
        for (LessonFile lesson : release.lessons()) {
            if (!names.add(lesson.name())) {
                throw new BadInputException("Two of the lessons are called " + lesson.name() + ".");
            }
            if (LessonRehearsal.isPossibleFor(lesson) && !LessonRehearsal.isRecordedIn(lesson)) {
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
            byte[] earlier = notebooks.files().get(name);
            if (earlier != null && !Arrays.equals(picture, earlier)) {
                throw new BadInputException(lesson.path() + " and an earlier lesson have different pictures called "
                        + name + ". Students get all lessons in one folder, so rename one of them.");
            }
            notebooks.add(name, picture);
        }
    }

    private static Bundle assignmentsOf(Kit kit, Release release, CompilerPool compilers, Consumer<String> news)
            throws IOException {
        Bundle bundle = new Bundle();
        Set<String> names = new HashSet<>();
        for (Assignment assignment : release.assignments()) {
            if (!names.add(assignment.name())) {
                throw new BadInputException("Two of the assignments are called " + assignment.name() + ".");
            }
            List<Task> publicTasks = assignment.tasks();
            boolean isAStudentsCopy = assignment.withheldPoints().isPresent();
            if (!isAStudentsCopy) {
                new PastRehearsals(kit).rehearseIfChanged(assignment, compilers, news);
                publicTasks = publicTasksOf(assignment, compilers);
            }
            bundle.add(assignment.name(), AssignmentFiles.forStudents(assignment, publicTasks));
        }
        return bundle;
    }

    /** The tasks, as far as their tests are visible. It takes compiling the tests to find that out. */
    private static List<Task> publicTasksOf(Assignment assignment, CompilerPool compilers) {
        if (assignment.tasks().isEmpty()) {
            return List.of();
        }
        return Grader.prepare(ProblemSet.publicPartOf(assignment), compilers).publicTasks();
    }

    /** Two lessons show the results of the example class. Its programs stay behind, since they answer an assignment. */
    private static void addExampleResults(Kit kit, Bundle bundle) throws IOException {
        if (kit.edition() == Edition.STUDENT) {
            bundle.addIfPresent(Kit.RECORDED_RESULTS, kit.home().resolve(Kit.RECORDED_RESULTS));
            return;
        }
        for (Table table : Tables.of(Grader.gradeExampleClass(kit))) {
            bundle.add(Kit.RECORDED_RESULTS + "/" + table.name() + ".csv", Csv.of(table));
        }
    }
}
