package sudoku.grader.assignment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sudoku.cells.code.JavaVersion;
import sudoku.cells.lesson.AnswerFinder;
import sudoku.cells.lesson.Lesson;
import sudoku.cells.lesson.LessonFile;
import sudoku.cells.lesson.WrittenQuestion;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.files.YamlValue;
import sudoku.grader.grade.Points;
import sudoku.grader.kinds.AssignmentKind;
import sudoku.grader.program.Contract;

/**
 * Work that is set for students. A {@link ProblemSet} is the same with its puzzles drawn.
 *
 * @param puzzles absent if it has tests alone
 * @param withheldPoints in the students' copy, the points for the hidden puzzles and tests that it lacks
 */
public record Assignment(AssignmentSource source, String title, Rules rules, Optional<Puzzles> puzzles, Tests tests,
        Style style, Marking marking, OptionalDouble withheldPoints) {
    /**
     * What a student's code may use.
     *
     * @param opened the parts of the library that it allows beyond the usual ones
     * @param countsWork whether the code's steps are counted
     */
    public record Rules(JavaVersion java, Limits limits, List<String> opened, boolean countsWork) { }

    /**
     * The points for JUnit tests, or for a lesson's checks.
     *
     * @param visible for the tests that are in the starter, and in no task
     * @param hidden for the tests that students never see, and that are in no task
     */
    public record Tests(List<Task> tasks, double visible, double hidden) { }

    /**
     * The points for style.
     *
     * @param rules its own, unless the beginner's rules apply
     */
    public record Style(double points, Optional<StyleRules> rules) {
        /** Style earns nothing. */
        public static final Style NONE = new Style(0, Optional.empty());
    }

    /** What changes a grade besides the code: the parts that the instructor marks, and what late work loses. */
    public record Marking(List<HandPart> byHand, Optional<LatePolicy> latePolicy) {
        /** A lesson's written questions, and the {@code late} of its settings. */
        public static Marking of(LessonFile file) {
            List<HandPart> parts = new ArrayList<>();
            for (WrittenQuestion question : file.questions()) {
                parts.add(new HandPart(question.name(), question.points(), question.rubric()));
            }
            Optional<YamlValue> settings = file.settings();
            if (settings.isEmpty()) {
                return new Marking(parts, Optional.empty());
            }
            return new Marking(parts, settings.get().withKeys("late").find("late").map(LatePolicy::in));
        }
    }

    /** Such as {@code lab-1994}. */
    public String name() {
        return source.name();
    }

    /** Whether it is a lesson, and so has no folder. */
    public boolean isLesson() {
        return source instanceof LessonNotebook;
    }

    /** Its notebook, if it is a lesson. */
    public Optional<LessonFile> lessonFile() {
        return source instanceof LessonNotebook notebook ? Optional.of(notebook.file()) : Optional.empty();
    }

    /** The exercises and their checks. There are none unless it is a lesson. */
    public Lesson lesson() {
        return lessonFile().map(LessonFile::lesson).orElse(Lesson.NONE);
    }

    /** The questions that are answered in words. There are none unless it is a lesson. */
    public List<WrittenQuestion> questions() {
        return lessonFile().map(LessonFile::questions).orElse(List.of());
    }

    /** A finder of the answers to those questions. */
    public AnswerFinder answerFinder() {
        return lessonFile().map(AnswerFinder::of).orElse(AnswerFinder.NONE);
    }

    /** Whether it is a lesson with written questions alone, so that no code is run. */
    public boolean isAllWritten() {
        return isLesson() && !lesson().hasExercises();
    }

    /** Its folder. It is an error to ask a lesson. */
    public AssignmentFolder folder() {
        if (source instanceof AssignmentFolder folder) {
            return folder;
        }
        throw new BadInputException(name() + " is a lesson, and this needs an assignment's folder.");
    }

    /** This assignment, unless it is the students' copy, which lacks the hidden parts. */
    public Assignment requireWhole() {
        if (withheldPoints.isPresent()) {
            throw new BadInputException(source.path() + " is the students' copy of the assignment. Use 'check' on it;"
                    + " grading takes the instructor's own.");
        }
        return this;
    }

    /** How this run turns its files, and those that are handed in for it, into text. */
    public TextDecoder decoder() {
        return source.decoder();
    }

    /** The version of Java that its students write. */
    public JavaVersion java() {
        return rules.java();
    }

    /** What a solver may use on one puzzle, or in one test. */
    public Limits limits() {
        return rules.limits();
    }

    /** Its tasks, or a lesson's exercises. */
    public List<Task> tasks() {
        return tests.tasks();
    }

    /** What its puzzles are, if it has any. */
    public Optional<AssignmentKind> kind() {
        return puzzles.map(Puzzles::kind);
    }

    /** Its leaderboard, if it has one. */
    public Optional<Puzzles.Race> race() {
        return puzzles.flatMap(Puzzles::race);
    }

    /** Whether its puzzles earn points by the costs of their answers. */
    public boolean hasCosts() {
        return kind().isPresent() && kind().get().hasCosts();
    }

    /** Whether any puzzles are drawn from the class's secret. */
    public boolean hasHiddenPuzzles() {
        return puzzles.isPresent() && puzzles.get().hasHidden();
    }

    /** What it calls in a student's program. */
    public Contract contract() {
        return kind().map(AssignmentKind::contract).orElse(Contract.NONE);
    }

    /** All the points that can be earned, from the grader and by hand. */
    public double totalPoints() {
        return Points.rounded(maxScore() + marking.byHand().stream().mapToDouble(HandPart::points).sum());
    }

    /** All the points that the grader can give. */
    public double maxScore() {
        return pointsWith(tasks()) + puzzles.map(Puzzles::hiddenPoints).orElse(0.0) + tests.hidden()
                + withheldPoints.orElse(0);
    }

    /** The points for these tasks, and for all else that is neither a task nor hidden. */
    double pointsWith(List<Task> someTasks) {
        return puzzles.map(Puzzles::publicPoints).orElse(0.0) + tests.visible()
                + someTasks.stream().mapToDouble(Task::worth).sum() + style.points();
    }
}
