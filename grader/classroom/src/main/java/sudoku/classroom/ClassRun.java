package sudoku.classroom;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.decide.ClassFacts;
import sudoku.classroom.decide.Decider;
import sudoku.classroom.decide.Decision;
import sudoku.classroom.decide.GradedWork;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.folder.RunMarkers;
import sudoku.classroom.folder.Secret;
import sudoku.classroom.receive.Receiver;
import sudoku.classroom.receive.ResultsFolderFinder;
import sudoku.classroom.receive.RunOptions;
import sudoku.classroom.receive.Undo;
import sudoku.classroom.views.ResultFiles;
import sudoku.classroom.views.SiteFiles;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;

/** One run of {@code grade} on a results folder: receive, grade, decide, write. */
public final class ClassRun {
    private final RunOptions options;
    private final ResultsFolderFinder finder;
    private final Function<ProblemSet, SubmissionGrader> graderOf;
    private final RunListener listener;

    /**
     * How a run ended.
     *
     * @param grades absent if it took back the folder's only run, so that there is no class
     * @param language that of the summary table
     */
    public record Finished(Path folder, Optional<GradedClass> grades, Language language) { }

    /** What the grading step found: what each student's code earned, and how it was graded. */
    private record Graded(ClassFacts facts, ProblemSet problemSet, List<GradedWork> works, List<SourceFile> sharedCode,
            boolean isSandboxed) { }

    /** A run that has not started yet. */
    public ClassRun(RunOptions options, ResultsFolderFinder finder, Function<ProblemSet, SubmissionGrader> graderOf,
            RunListener listener) {
        this.options = options;
        this.finder = finder;
        this.graderOf = graderOf;
        this.listener = listener;
    }

    /** Changes the class as the options say, and writes its results. */
    public Finished run() {
        try (ResultsFolder folder = ResultsFolder.open(finder.folderFor(options), listener::onNews)) {
            Optional<Receiver.Result> received = receive(folder);
            if (received.isEmpty()) {
                return clearResults(folder);
            }
            Graded graded = grade(folder, received.get());
            Decision decision = Decider.decide(graded.facts(), graded.works());
            return write(folder, received.get(), graded, decision);
        }
    }

    /** Adds this run's input to the record, or takes the last run back. The result is absent if no class is left. */
    private Optional<Receiver.Result> receive(ResultsFolder folder) {
        if (options.has(RunOptions.Switch.UNDO)) {
            return new Undo(folder, options, finder.kit(), listener::onNews).takeBackTheLastRun();
        }
        return Optional.of(new Receiver(folder, options, finder.kit(), listener::onNews).receive());
    }

    private Graded grade(ResultsFolder folder, Receiver.Result received) {
        Assignment assignment = received.assignment();
        ProblemSet problemSet = ProblemSet.of(assignment, Secret.recordedIn(folder).text());
        // These two may still refuse the run, so they come before the commit.
        SubmissionGrader grader = graderOf.apply(problemSet);
        ClassFacts facts = ClassFacts.in(folder.record(), assignment);
        commit(folder, received);

        listener.onNews("Grading " + assignment.name() + " (" + received.description() + "). "
                + GradedClass.protection(grader.isSandboxed()));
        grader.warnings().forEach(listener::onNews);
        List<SourceFile> sharedCode = grader.sharedCode();
        List<GradedWork> works =
                new ClassGrading(folder.record(), grader, listener).gradeAll(facts.members(), sharedCode);
        return new Graded(facts, problemSet, works, sharedCode, grader.isSandboxed());
    }

    private Finished write(ResultsFolder folder, Receiver.Result received, Graded graded, Decision decision) {
        ClassFacts facts = graded.facts();
        GradedClass grades = new GradedClass(graded.problemSet(), decision.results(), graded.isSandboxed());
        boolean hasAutograder = Secret.recordedIn(folder).hasAnAutograderIn(folder.path());
        List<String> notes = new ArrayList<>(RunSummary.notesOn(facts, hasAutograder));
        notes.addAll(new SiteFiles(folder, graded.problemSet(), facts, decision).write(received.hasExport()));

        // The summary compares with the last run's scores, which writing the results replaces.
        List<String> summary = RunSummary.of(grades, folder.record().gradeLog().savedScores());
        new ResultFiles(folder, facts).write(grades, graded.works(), graded.sharedCode(), notes);

        summary.forEach(listener::onNews);
        notes.forEach(listener::onNews);
        return new Finished(folder.path(), Optional.of(grades), folder.record().settings().language());
    }

    /** A run that stops before this has changed nothing. If it stops afterwards, the next run finishes its work. */
    private static void commit(ResultsFolder folder, Receiver.Result received) {
        folder.commit();
        RunMarkers markers = new RunMarkers(folder.path());
        markers.forgetRunsMissingFrom(folder.record());
        if (received.run().isPresent()) {
            markers.add(received.run().get());
        }
        Secret.recordedIn(folder).keepIn(folder.path());
        // A folder that is new, or of an older format, gets a manifest now. It lists no files until they are written.
        if (folder.contents() != ResultsFolder.Contents.RECORD) {
            folder.writeManifest(received.assignment().name(), Map.of());
        }
    }

    private static Finished clearResults(ResultsFolder folder) {
        folder.commit();
        new RunMarkers(folder.path()).forgetRunsMissingFrom(folder.record());
        ResultFiles.clear(folder);
        return new Finished(folder.path(), Optional.empty(), Language.EN);
    }
}
