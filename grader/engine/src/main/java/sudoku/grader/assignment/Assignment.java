package sudoku.grader.assignment;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.grade.Points;
import sudoku.grader.kinds.AssignmentKind;
import sudoku.grader.kinds.PuzzleSource;
import sudoku.grader.lesson.Lesson;
import sudoku.grader.lesson.LessonCopies;
import sudoku.grader.lesson.LessonFile;
import sudoku.grader.notebook.NotebookFile;
import sudoku.grader.program.Contract;
import sudoku.grader.submission.SourceFile;

/**
 * An exercise, as its folder describes it. A {@link Paper} is the same with its puzzles drawn.
 *
 * @param kind what its puzzles are; absent if it has tests alone
 * @param puzzles in the order that numbers them, from 1, in the summary table
 * @param methodPoints earned by a program that is seen to use the required method, and solves at least one puzzle
 * @param race the puzzles that are timed for a leaderboard, if there is one
 * @param notes footnotes for rows of the summary table
 * @param withheldPoints in the students' copy, the points for the hidden puzzles and tests that it lacks
 * @param opened the parts of the library that it allows beyond the usual ones
 * @param decoder how this run turns its files, and those that are handed in for it, into text
 * @param lessonFile its notebook, if it is a lesson. Its tasks are then the exercises, and its folder need not exist.
 * @param byHand the parts that the instructor marks
 * @param latePolicy what late work loses, if anything
 */
public record Assignment(Path folder, String title, Limits limits, Optional<AssignmentKind> kind,
        List<PuzzleSet> puzzles, double methodPoints, Tests tests, List<Task> tasks, Style style, Optional<Race> race,
        List<MethodNote> notes, OptionalDouble withheldPoints, List<String> opened, boolean countsWork,
        TextDecoder decoder, Optional<LessonFile> lessonFile, List<HandPart> byHand, Optional<LatePolicy> latePolicy) {
    /** The folder of the instructor's own sources, within an assignment's. */
    public static final String PROVIDED = "provided";

    /** The points for JUnit tests that are in no task: those in the starter, and those that students never see. */
    public record Tests(double visible, double hidden) { }

    /**
     * The points for style.
     *
     * @param rules its own, unless the beginner's rules apply
     */
    public record Style(double points, Optional<StyleRules> rules) { }

    /** Puzzles to be solved against the clock, and the processor time for them all. */
    public record Race(PuzzleSource puzzles, Duration cpuTime) { }

    public Assignment {
        puzzles = List.copyOf(puzzles);
        tasks = List.copyOf(tasks);
        notes = List.copyOf(notes);
        opened = List.copyOf(opened);
        byHand = List.copyOf(byHand);
    }

    /** The name of its folder, such as {@code lab-1994}. */
    public String name() {
        return folder.toAbsolutePath().normalize().getFileName().toString();
    }

    /** This assignment, unless it is the students' copy, which lacks the hidden parts. */
    public Assignment requireWhole() {
        if (withheldPoints.isPresent()) {
            throw new BadInputException(folder + " is the students' copy of the assignment. Use 'check' on it; grading"
                    + " takes the instructor's own.");
        }
        return this;
    }

    /** The exercises and their checks, if it is a lesson. */
    public Lesson lesson() {
        return lessonFile.map(LessonFile::lesson).orElse(Lesson.NONE);
    }

    /** Where its example submissions are, if it has any. */
    public Path exampleClass() {
        return folder.resolve("example-class");
    }

    /** The Maven project and the notebook that a student starts from. */
    public Path starter() {
        return folder.resolve("starter");
    }

    /** The starter's own sources. */
    public Path starterSources() {
        return starter().resolve("src/main/java");
    }

    /** The sources of the tests that students have. */
    public Path visibleTests() {
        return starter().resolve("src/test/java");
    }

    /** The sources of the tests that they do not. */
    public Path hiddenTests() {
        return folder.resolve("hidden-tests");
    }

    /** The instructor's sources, which are always compiled in place of a student's copies. */
    public Path provided() {
        return folder.resolve(PROVIDED);
    }

    /** The model solution. */
    public Path solution() {
        return folder.resolve("solution");
    }

    /** Solutions that each make one typical mistake. */
    public Path wrongSolutions() {
        return folder.resolve("wrong-solutions");
    }

    /** Every Java file in one of its folders. A folder that is not there has none. */
    public List<SourceFile> javaFilesIn(Path place) {
        return JavaFolder.read(place, decoder);
    }

    /** The Java files and the notebooks that a student starts from. */
    public List<SourceFile> starterFiles() {
        if (lessonFile.isPresent()) {
            return new LessonCopies(lessonFile.get()).forStudents(false).asSubmission(name() + ".ipynb").sources();
        }
        List<SourceFile> files = new ArrayList<>(javaFilesIn(starterSources()));
        try {
            for (Path notebook : NotebookFile.filesIn(starter())) {
                NotebookFile.read(notebook).code(notebook.getFileName().toString()).ifPresent(files::add);
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot read the assignment's starter", e);
        }
        return files;
    }

    /** What it calls in a student's program. */
    public Contract contract() {
        return kind.map(AssignmentKind::contract).orElse(Contract.NONE);
    }

    /** All the points that can be earned, from the grader and by hand. */
    public double totalPoints() {
        return Points.rounded(maxScore() + byHand.stream().mapToDouble(HandPart::points).sum());
    }

    /** All the points that the grader can give. */
    public double maxScore() {
        return pointsWith(tasks) + puzzles.stream().filter(PuzzleSet::hidden).mapToDouble(PuzzleSet::worth).sum()
                + tests.hidden() + withheldPoints.orElse(0);
    }

    /** The points for these tasks, and for all else that is neither a task nor hidden. */
    double pointsWith(List<Task> someTasks) {
        return puzzles.stream().filter(set -> !set.hidden()).mapToDouble(PuzzleSet::worth).sum() + methodPoints
                + tests.visible() + someTasks.stream().mapToDouble(Task::worth).sum() + style.points();
    }
}
