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
import sudoku.classroom.receive.ResultsPlace;
import sudoku.classroom.receive.RunOptions;
import sudoku.classroom.receive.Undo;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.Settings;
import sudoku.classroom.views.ResultFiles;
import sudoku.classroom.views.SiteFiles;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;

/** One run of {@code grade} on a results folder: receive, grade, decide, write. */
public final class ClassRun {
    private final RunOptions options;
    private final ResultsPlace place;
    private final Function<ProblemSet, PaperGrader> graderOf;
    private final RunListener listener;

    /**
     * How a run ended.
     *
     * @param grades absent if it took back the folder's only run, so that there is no class
     * @param language that of the summary table
     */
    public record Finished(Path folder, Optional<GradedClass> grades, Language language) { }

    /** A run that has not started yet. */
    public ClassRun(RunOptions options, ResultsPlace place, Function<ProblemSet, PaperGrader> graderOf,
            RunListener listener) {
        this.options = options;
        this.place = place;
        this.graderOf = graderOf;
        this.listener = listener;
    }

    /** Changes the class as the options say, and writes its results. */
    public Finished run() {
        try (ResultsFolder folder = ResultsFolder.open(place.of(options), listener::onNews)) {
            Optional<Receiver.Receipt> receipt = options.has(RunOptions.Switch.UNDO)
                    ? new Undo(folder, options, place.kit(), listener::onNews).takeBackTheLastRun()
                    : Optional.of(new Receiver(folder, options, place.kit(), listener::onNews).receive());
            if (receipt.isEmpty()) {
                folder.commit();
                new RunMarkers(folder.path()).forgetRunsMissingFrom(folder.record());
                ResultFiles.clear(folder);
                return new Finished(folder.path(), Optional.empty(), Language.EN);
            }
            GradedClass grades = gradeAndWrite(folder, receipt.get());
            return new Finished(folder.path(), Optional.of(grades), folder.record().settings().language());
        }
    }

    private GradedClass gradeAndWrite(ResultsFolder folder, Receiver.Receipt receipt) {
        ClassRecord record = folder.record();
        Secret secret = new Secret(record.settings().get(Settings.Name.SECRET).orElseThrow());
        ProblemSet problemSet = ProblemSet.of(receipt.assignment(), secret.text());
        PaperGrader grader = graderOf.apply(problemSet);
        ClassFacts facts = ClassFacts.in(record, receipt.assignment());
        commit(folder, receipt, secret);
        listener.onNews("Grading " + problemSet.assignment().name() + " (" + receipt.source() + "). "
                + GradedClass.protection(grader.isSandboxed()));
        grader.warnings().forEach(listener::onNews);

        List<SourceFile> sharedCode = grader.sharedCode();
        List<GradedWork> works = new ClassGrading(record, grader, listener).gradeAll(facts.members(), sharedCode);

        Decision decision = Decider.decide(facts, works);

        GradedClass grades = new GradedClass(problemSet, decision.results(), grader.isSandboxed());
        List<String> notes = new ArrayList<>(RunSummary.notesOn(facts, secret.hasAnAutograderIn(folder.path())));
        notes.addAll(new SiteFiles(folder, problemSet, facts, decision).write(receipt.hasExport()));
        List<String> summary = RunSummary.of(grades, record.outcomes().standings());
        new ResultFiles(folder, facts).write(grades, works, sharedCode, notes);
        summary.forEach(listener::onNews);
        notes.forEach(listener::onNews);
        return grades;
    }

    /** Up to here a run that stops has changed nothing. From here, the next run goes on where it stopped. */
    private static void commit(ResultsFolder folder, Receiver.Receipt receipt, Secret secret) {
        folder.commit();
        RunMarkers markers = new RunMarkers(folder.path());
        markers.forgetRunsMissingFrom(folder.record());
        receipt.run().ifPresent(markers::add);
        secret.keepIn(folder.path());
        if (folder.age() != ResultsFolder.Age.HAS_A_RECORD) {
            folder.writeManifest(receipt.assignment().name(), Map.of());
        }
    }
}
