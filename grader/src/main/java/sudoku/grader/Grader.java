package sudoku.grader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.Compilation;
import sudoku.grader.compile.Program;
import sudoku.grader.compile.Rejection;
import sudoku.grader.compile.StyleFault;
import sudoku.grader.compile.Suite;
import sudoku.grader.compile.Workshop;
import sudoku.grader.compile.Workshops;
import sudoku.grader.diagnose.Listing;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.Starter;
import sudoku.grader.intake.Submission;
import sudoku.grader.judge.Evidence;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.GradedClass;
import sudoku.grader.judge.Marker;
import sudoku.grader.judge.Result;
import sudoku.grader.judge.Suites;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.report.Feedback;
import sudoku.grader.run.Runner;
import sudoku.grader.run.Session;

/**
 * Compiles, runs and judges submissions to one paper. Whatever a submission does is only ever an outcome; if the grader
 * itself fails, it throws {@link GraderFault}. Several threads may share one.
 */
public final class Grader {
    private final Paper paper;
    private final Workshops workshops;
    private final Suites suites;
    private final Runner runner;
    private final String key;

    /** Gets ready, and so finds any fault in the assignment's tests or style rules before anyone is graded. */
    public Grader(Paper paper, Workshops workshops) {
        this.paper = paper;
        this.workshops = workshops;
        Assignment assignment = paper.assignment();
        boolean tested = assignment.tests().visible() > 0 || paper.complete() && assignment.tests().hidden() > 0;
        runner = new Runner(assignment.limits().memoryMb(), tested, assignment.race().isPresent());
        suites = workshops.use(workshop -> Suites.of(paper, workshop));
        assignment.style().rules().ifPresent(rules -> workshops.use(workshop -> workshop.checkStyle(List.of(), rules)));
        key = keyOf(paper, suites);
    }

    /** What a student sees of their own work, before handing it in. */
    public static Feedback check(Assignment assignment, Path submission, Workshops workshops) {
        Submission read = Intake.readOne(submission, Starter.in(assignment.starter()));
        Paper paper = Paper.publicPartOf(assignment);
        return Feedback.of(paper, new Grader(paper, workshops).resultOf(read));
    }

    /** Grades the example class of the 1994 exercise, and writes nothing. */
    public static GradedClass gradeExampleClass(Kit kit) {
        Paper paper = Paper.publicPartOf(AssignmentFile.read(kit.assignments().resolve(Kit.DEFAULT_ASSIGNMENT)));
        List<Submission> submissions = Intake.readClass(paper.assignment().exampleClass(), Starter.NONE);
        try (Workshops workshops = new Workshops()) {
            Grader grader = new Grader(paper, workshops);
            return new GradedClass(paper, inParallel(submissions, grader::resultOf), grader.isSandboxed());
        }
    }

    /** Whether solvers run under bubblewrap, as well as behind the allow-list. */
    public boolean isSandboxed() {
        return runner.isSandboxed();
    }

    /** How many JUnit tests the paper has. */
    public int testCount() {
        return suites.visible().tests().size() + suites.hidden().tests().size();
    }

    /** Grades one submission. */
    public Result resultOf(Submission submission) {
        return Result.of(submission, grade(submission));
    }

    /** The same, and says when the workshops have done their part. */
    public Result resultOf(Submission submission, Runnable onCompiled) {
        return Result.of(submission, grade(submission, onCompiled));
    }

    Grade grade(Submission submission) {
        return grade(submission, () -> { });
    }

    private Grade grade(Submission submission, Runnable onCompiled) {
        Marker marker = new Marker(paper, suites, new Listing(submission.sources()));
        Compilation compilation = workshops.use(workshop -> workshop.compile(submission));
        if (!(compilation instanceof Program program)) {
            return marker.mark((Rejection) compilation);
        }
        Assignment.Style style = paper.assignment().style();
        List<StyleFault> styleFaults = style.points() == 0 ? List.of() : workshops.use(workshop ->
                workshop.checkStyle(submission.sources(), style.rules().orElseGet(Workshop::beginnersRules)));
        onCompiled.run();
        try (Session session = runner.open(program)) {
            return marker.mark(program, Evidence.gather(paper, suites, program, session), styleFaults);
        }
    }

    /** The fingerprint of all that a submission's grade depends on: its sources, the paper and the grader. */
    String keyOf(Submission submission) {
        Fingerprint fingerprint = new Fingerprint().add(key).add(submission.defect().orElse(""));
        submission.sources().forEach(source -> fingerprint.add(source.path()).add(source.text()).add(source.origins()));
        return fingerprint.toString();
    }

    private static String keyOf(Paper paper, Suites suites) {
        Assignment assignment = paper.assignment();
        Fingerprint fingerprint = new Fingerprint().add(Fingerprint.ofKit()).add(List.of(assignment.limits(),
                assignment.method(), assignment.tests(), assignment.style(),
                assignment.race().map(Assignment.Race::cpuTime)).toString());
        Stream.concat(paper.problems().stream(), paper.race().stream())
                .forEach(problem -> fingerprint.add(problem.puzzle().givens()).add(problem.toString()));
        for (Suite suite : List.of(suites.visible(), suites.hidden())) {
            new TreeMap<>(suite.classFiles()).values().forEach(fingerprint::add);
            fingerprint.add(suite.tests().toString());
        }
        return fingerprint.toString();
    }

    /** Does the work on every core, and returns the results in the order of the tasks. */
    public static <T, R> List<R> inParallel(List<T> tasks, Function<T, R> work) {
        ExecutorService workers = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Future<R>> futures = tasks.stream().map(task -> workers.submit(() -> work.apply(task))).toList();
            List<R> results = new ArrayList<>();
            for (Future<R> future : futures) {
                results.add(future.get());
            }
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof GraderFault || e.getCause() instanceof BadInputException) {
                throw (RuntimeException) e.getCause();
            }
            throw new GraderFault("Grading failed", e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Grading was interrupted.");
        } finally {
            workers.shutdownNow();
        }
    }
}
