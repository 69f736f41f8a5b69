package sudoku.grader;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Stream;
import sudoku.grader.Examiner.Examination;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.assignment.Paper;
import sudoku.grader.assignment.StyleRules;
import sudoku.grader.compile.Program;
import sudoku.grader.compile.Rejection;
import sudoku.grader.compile.Suite;
import sudoku.grader.compile.Workshops;
import sudoku.grader.diagnose.Listing;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.NotebookReader;
import sudoku.grader.intake.SourceFile;
import sudoku.grader.intake.Starter;
import sudoku.grader.intake.Submission;
import sudoku.grader.judge.Evidence;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.GradedClass;
import sudoku.grader.judge.Marker;
import sudoku.grader.judge.Points;
import sudoku.grader.judge.Result;
import sudoku.grader.judge.Suites;
import sudoku.grader.judge.TestResult;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.report.Feedback;
import sudoku.grader.run.Runner;
import sudoku.internal.SavedText;

/**
 * Compiles, runs and judges submissions to one paper. Whatever a submission does is only ever an outcome; if the grader
 * itself fails, it throws {@link GraderFault}. Several threads may share one.
 */
public final class Grader {
    private final Paper paper;
    private final Examiner examiner;
    private final String resources;
    private final String key;

    /** A result, and what the student's own check would say of the same run. */
    public record WithPublicPart(Result whole, Result publicPart) { }

    /** Gets ready, and so finds any fault in the assignment's tests or style rules before anyone is graded. */
    public Grader(Paper paper, Workshops workshops) {
        this.paper = paper;
        Assignment assignment = paper.assignment();
        Runner runner =
                new Runner(assignment.limits().memoryMb(), Suites.filesFor(paper), assignment.race().isPresent());
        Suites suites = workshops.use(workshop -> Suites.of(paper, workshop));
        assignment.style().rules()
                .ifPresent(rules -> workshops.use(workshop -> workshop.checkStyle(List.of(), rules.xml())));
        examiner = new Examiner(paper, suites, starterOf(assignment), workshops, runner);
        resources = fingerprintOfResources();
        key = keyOfThePaper();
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
        return examiner.runner().isSandboxed();
    }

    /** How many JUnit tests the paper has. */
    public int testCount() {
        return examiner.suites().visible().tests().size() + examiner.suites().hidden().tests().size();
    }

    /** What the instructor should know of the assignment's tests, as sentences. It tries the model solution. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(examiner.suites().warnings());
        Path model = paper.assignment().solution();
        if (testCount() > 0 && Files.isDirectory(model)) {
            List<String> failed = grade(Intake.readOne(model, Starter.NONE)).tests().stream()
                    .filter(test -> !test.passed()).map(TestResult::name).toList();
            if (!failed.isEmpty()) {
                warnings.add("The model solution fails " + String.join(", ", failed) + " in the grader, so perhaps"
                        + " nobody can pass. Check it as a student would, to see why.");
            }
        }
        return warnings;
    }

    /** Grades one submission. */
    public Result resultOf(Submission submission) {
        return Result.of(submission, grade(submission));
    }

    /** The same. It says whenever the workshops have done their part, and student code is about to run. */
    public WithPublicPart withPublicPart(Submission submission, Runnable beforeRunning) {
        Examination best = bestOf(submission, beforeRunning);
        Examination visible = new Examination(best.compilation(), best.evidence().map(Evidence::publicPart));
        return new WithPublicPart(Result.of(submission, mark(best, submission, paper)),
                Result.of(submission, mark(visible, submission, paper.publicPart())));
    }

    Grade grade(Submission submission) {
        return mark(bestOf(submission, () -> { }), submission, paper);
    }

    private Examination bestOf(Submission submission, Runnable beforeRunning) {
        Examination best = new SecondLooks(examiner, examination -> mark(examination, submission, paper).score(),
                Points.rounded(paper.maxScore()), beforeRunning).bestOf(submission);
        if (!fingerprintOfResources().equals(resources)) {
            throw new GraderFault("A file that the assignment's tests or rules read has changed. Run this again.");
        }
        return best;
    }

    private Grade mark(Examination examination, Submission submission, Paper part) {
        Marker marker = new Marker(part, new Listing(submission.sources()));
        Suites suites = examiner.suites();
        return examination.compilation() instanceof Rejection rejection
                ? marker.mark(rejection, part.complete() ? suites : new Suites(suites.visible(), Suite.NONE))
                : marker.mark((Program) examination.compilation(), examination.evidence().orElseThrow());
    }

    /** The fingerprint of all that a submission's grade depends on: its sources, the paper and the grader. */
    String keyOf(Submission submission) {
        return withSources(new Fingerprint().add(key).add(submission.defect().orElse("")), submission.sources())
                .toString();
    }

    private String keyOfThePaper() {
        Assignment assignment = paper.assignment();
        Fingerprint fingerprint = new Fingerprint().add(Fingerprint.ofKit()).add(resources).add(List.of(
                assignment.limits(), assignment.method(), assignment.tests(), assignment.style(),
                assignment.race().map(Assignment.Race::cpuTime)).toString());
        Stream.concat(paper.problems().stream(), paper.race().stream())
                .forEach(problem -> fingerprint.add(problem.puzzle().givens()).add(problem.toString()));
        List.of(examiner.starter(), examiner.suites().visible().sources(), examiner.suites().hidden().sources())
                .forEach(sources -> withSources(fingerprint, sources));
        return fingerprint.toString();
    }

    private static Fingerprint withSources(Fingerprint fingerprint, List<SourceFile> sources) {
        sources.forEach(source -> fingerprint.add(source.path()).add(source.text()).add(source.cells().toString()));
        return fingerprint;
    }

    private String fingerprintOfResources() {
        Fingerprint fingerprint = new Fingerprint();
        try {
            for (Path folder : Suites.filesFor(paper).map(Runner.TestFiles::resources).orElse(List.of())) {
                fingerprint.addFiles(folder);
            }
            for (Path file : paper.assignment().style().rules().map(StyleRules::files).orElse(List.of())) {
                fingerprint.addFiles(file);
            }
        } catch (IOException | UncheckedIOException e) {
            throw new GraderFault("Cannot read the files of the assignment's tests or rules", e);
        }
        return fingerprint.toString();
    }

    private static List<SourceFile> starterOf(Assignment assignment) {
        List<SourceFile> files = new ArrayList<>(Intake.javaFilesIn(assignment.starterSources()));
        try {
            for (Path notebook : Kit.notebooksIn(assignment.starter())) {
                NotebookReader.read(notebook.toString(), SavedText.decode(Files.readAllBytes(notebook)))
                        .ifPresent(code -> files.add(new SourceFile("", code.text(), code.cells())));
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot read the assignment's starter", e);
        }
        return files;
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
