package sudoku.grader;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.assignment.Task;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.evidence.Evidence;
import sudoku.grader.grade.Grade;
import sudoku.grader.intake.Intake;
import sudoku.grader.judge.CodeJudge;
import sudoku.grader.judge.SourceQuotes;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.lesson.LessonCopies;
import sudoku.grader.notebook.NotebookFile;
import sudoku.grader.program.Program;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.StudentApi;
import sudoku.grader.report.Feedback;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.StudentResult;
import sudoku.grader.run.Runner;
import sudoku.grader.score.PointScheme;
import sudoku.grader.score.Scorer;
import sudoku.grader.submission.Submission;

/**
 * Takes submissions to one paper through the stages: compile, run, judge and score. Whatever a submission does is only
 * ever an outcome; if the grader itself fails, it throws {@link GraderFault}. Several threads may share one.
 */
public final class Grader {
    private final Paper paper;
    private final Examiner examiner;
    private final GradingKey key;

    /** A result, and what the student's own check would say of the same run. */
    public record WithPublicPart(StudentResult whole, StudentResult publicPart) {
    }

    /** Gets ready, and so finds any fault in the assignment's classes, tests or style rules before anyone is graded. */
    public Grader(Paper paper, CompilerPool compilers) {
        this.paper = paper;
        Assignment assignment = paper.assignment();
        StudentApi api = Assignments.apiOf(assignment);
        int memoryMb = assignment.limits().memoryMb();
        Runner runner = assignment.lesson().hasExercises()
                ? new Runner(memoryMb, api.library(),
                        List.of(CodeLocation.of(Grader.class), CodeLocation.of(LessonRun.caller())))
                : new Runner(memoryMb, api.library(), TestPlan.filesFor(paper), assignment.race().isPresent());
        TestPlan tests = compilers.use(compiler -> TestPlan.of(paper, api, compiler));
        assignment.style().rules()
                .ifPresent(rules -> compilers.use(compiler -> compiler.checkStyle(List.of(), rules.xml())));
        examiner = new Examiner(paper, api, tests, assignment.starterFiles(), compilers, runner);
        key = new GradingKey(examiner);
    }

    /** What a student sees of their own work, before handing it in. */
    public static Feedback check(Assignment assignment, Path submission, CompilerPool compilers) {
        Submission read = Intake.of(assignment).readOne(submission);
        Paper paper = Paper.publicPartOf(assignment);
        return Feedback.of(paper, new Grader(paper, compilers).resultOf(read));
    }

    /** Grades the example class of the 1994 exercise, and writes nothing. */
    public static GradedClass gradeExampleClass(Kit kit) {
        Assignment assignment = Assignments.read(kit.assignments().resolve(Kit.DEFAULT_ASSIGNMENT));
        Paper paper = Paper.publicPartOf(assignment);
        List<Submission> submissions = Intake.of(assignment).readClass(assignment.exampleClass());
        try (CompilerPool compilers = new CompilerPool()) {
            Grader grader = new Grader(paper, compilers);
            return new GradedClass(paper, Parallel.map(submissions, grader::resultOf), grader.isSandboxed());
        }
    }

    /** Whether solvers run under bubblewrap, as well as behind the allow-list. */
    public boolean isSandboxed() {
        return examiner.runner().isSandboxed();
    }

    /** How to make bubblewrap work, if it does not and the reason is known. */
    public Optional<String> sandboxRemedy() {
        return examiner.runner().sandboxRemedy();
    }

    /** How many JUnit tests the paper has. */
    public int testCount() {
        return examiner.tests().visible().tests().size() + examiner.tests().hidden().tests().size();
    }

    /** The assignment's tasks, as far as their tests are visible. */
    public List<Task> publicTasks() {
        return examiner.tests().tasks().publicTasks();
    }

    /** What the instructor should know of the assignment's tests, as sentences. */
    public List<String> warnings() {
        return examiner.tests().warnings();
    }

    /** Tries the model solution, if there is one and any points hang on the instructor's own code or budgets. */
    public ModelTrial tryTheModel() {
        Assignment assignment = paper.assignment();
        if (assignment.lessonFile().isPresent()) {
            NotebookFile answered = new LessonCopies(assignment.lessonFile().get()).answered();
            return new ModelTrial(assignment.lesson().exercises().stream().anyMatch(each -> each.answer().isEmpty())
                    ? List.of() : grade(answered.asSubmission(assignment.name())).shortfalls());
        }
        boolean hasOwnRules = testCount() > 0 || assignment.countsWork() || InstructorsCode.of(assignment).hasReferee();
        return new ModelTrial(hasOwnRules && Files.isDirectory(assignment.solution())
                ? grade(Intake.of(assignment).readOne(assignment.solution())).shortfalls() : List.of());
    }

    /** Grades one submission. */
    public StudentResult resultOf(Submission submission) {
        return StudentResult.of(submission, grade(submission));
    }

    /** Grades one submission in full and in its public part. It says whenever student code is about to run. */
    public WithPublicPart withPublicPart(Submission submission, Runnable beforeRunning) {
        Examination best = bestOf(submission, beforeRunning);
        return new WithPublicPart(StudentResult.of(submission, score(best, submission, paper)),
                StudentResult.of(submission, score(best, submission, paper.publicPart())));
    }

    /** Grades a copy of a lesson for its author, who may see why a hidden check fails. */
    public Grade rehearse(Submission submission) {
        Examination examination = bestOf(submission, () -> { });
        return score(new Examination(examination.compilation(), List.of(),
                examination.run().map(run -> ((LessonRun) run).forItsAuthor())), submission, paper);
    }

    /** What one submission's code earns. */
    public Grade grade(Submission submission) {
        return score(bestOf(submission, () -> { }), submission, paper);
    }

    /** The fingerprint of all that a submission's grade depends on. */
    public String keyOf(Submission submission) {
        return key.of(submission);
    }

    private Examination bestOf(Submission submission, Runnable beforeRunning) {
        Examination best = new SecondLooks(examiner, examination -> score(examination, submission, paper),
                beforeRunning).bestOf(submission);
        key.requireSameResources();
        return best;
    }

    /** Takes the paper, or its public part. */
    private Grade score(Examination examination, Submission submission, Paper part) {
        CodeJudge judge = new CodeJudge(examiner.api().contract(), new SourceQuotes(submission.sources()));
        Evidence evidence = examination.compilation() instanceof Program program
                ? examination.run().orElseThrow()
                        .evidence(judge.judge(program, examination.styleFaults()), part.complete())
                : judge.judge((Rejection) examination.compilation(), part.problems(),
                        examiner.tests().allFailed(part.complete()));
        List<Task> tasks = part.complete() ? part.assignment().tasks() : publicTasks();
        return new Scorer(PointScheme.of(part.assignment(), tasks), evidence).grade();
    }
}
