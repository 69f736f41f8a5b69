package sudoku.grader;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.copies.Copies;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.files.RealPath;
import sudoku.grader.grade.Grade;
import sudoku.grader.gradebook.Adjustments;
import sudoku.grader.gradebook.Posting;
import sudoku.grader.gradebook.Teams;
import sudoku.grader.intake.ClassDownload;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.OldResults;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import sudoku.grader.store.ClassChange;
import sudoku.grader.store.ClassIndex;
import sudoku.grader.store.ClassSubmissions;
import sudoku.grader.store.OutputFolder;
import sudoku.grader.store.Settings;
import sudoku.grader.store.StoredClass;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.SourceFile;
import sudoku.grader.submission.Submission;

/**
 * One grading of a class into a folder. It adds a download to the class that the folder holds, and then grades everyone
 * from the code that is kept there. Each grade is saved as soon as it is made, under a key of all that it depends on.
 * So a run that was cut short, or one after a change, grades only what it must.
 */
public final class ClassRun {
    private final Assignment assignment;
    private final Intake intake;
    private final Options options;
    private final Listener listener;
    private final AtomicInteger graded = new AtomicInteger();
    private final Map<String, Grade> gradesOfTeams = new ConcurrentHashMap<>();

    /**
     * What the instructor asked for.
     *
     * @param submissions the download to add; without one, the folder's class is graded again, or the example class
     * @param drops the ids of the students to take out of the class
     */
    public record Options(Optional<Path> submissions, Path out, Settings settings, List<String> drops) { }

    /** Follows a run. It may be called from any thread. */
    public interface Listener {
        /** A sentence for the instructor. */
        void onNews(String sentence);

        /** One more of this many students is done. */
        void onStudentDone(int students);
    }

    /** The class's grades, and the language that its summary is in. */
    public record Finished(GradedClass grades, Language language) { }

    /** A run that has not started yet. */
    public ClassRun(Assignment assignment, Options options, Listener listener) {
        this.assignment = assignment;
        intake = Intake.of(assignment);
        this.options = options;
        this.listener = listener;
    }

    /** Grades the class and writes its results. */
    public Finished grade(CompilerPool compilers) {
        Optional<Path> submissions =
                options.submissions().or(() -> Optional.of(assignment.exampleClass()).filter(Files::isDirectory));
        if (submissions.isPresent()) {
            try (ClassDownload download =
                    Downloads.open(submissions.get(), options.out(), options.settings(), intake)) {
                return grade(Optional.of(download), compilers);
            }
        }
        if (!OldResults.areIn(options.out())) {
            throw noSubmissions();
        }
        return grade(Optional.empty(), compilers);
    }

    private Finished grade(Optional<ClassDownload> download, CompilerPool compilers) {
        try (OutputFolder folder = OutputFolder.open(options.out(), assignment.name(), listener::onNews)) {
            StoredClass stored = new StoredClass(folder, assignment,
                    () -> intake.readClass(assignment.exampleClass()), listener::onNews);
            boolean bare = options.submissions().isEmpty() && stored.index().holdsRealClass();
            Optional<ClassDownload> added =
                    bare ? Optional.empty() : Optional.of(download.orElseThrow(this::noSubmissions));
            Arrivals arrivals = arrivalsIn(added, stored.index());
            ClassChange change = new ClassChange(stored,
                    arrivals.uploads().stream().map(upload -> upload.student().id()).toList(),
                    added.isPresent() && options.submissions().map(this::isExampleClass).orElse(true),
                    Stream.concat(options.drops().stream(), arrivals.mistaken().stream()).toList(),
                            arrivals.settings());
            Paper paper = Paper.of(assignment, folder.secretFor(assignment));
            folder.startSheet(Adjustments.NAME, Adjustments.HEADER);
            Totals totals = new Totals(assignment, folder.path(), change.after());
            Grader grader = new Grader(paper, compilers);
            tellStart(change.after(), added, totals, grader);
            ModelTrial model = grader.tryTheModel();
            model.warning().ifPresent(listener::onNews);
            change.apply(() -> Parallel.map(arrivals.uploads(),
                    upload -> stored.receive(intake.receive(upload), intake::mayHoldSolver)), listener::onNews);

            ResultFiles files = new ResultFiles(folder, stored.index().toGrade());
            Posting posting = new SiteFiles(folder, stored, paper)
                    .write(gradeAll(stored, totals, grader, model, files), options.settings());
            totals.noteOnLateness().ifPresent(posting::note);
            GradedClass results = new GradedClass(paper, posting.results(), grader.isSandboxed());
            write(results, posting.notes(), stored, files);
            RunSummary.of(results.results(), graded.get(), change.replacesExample() ? Map.of() : folder.lastScores())
                    .forEach(listener::onNews);
            folder.finish(results.results().stream()
                    .collect(Collectors.toMap(result -> result.student().id(), result -> result.grade().score())));
            return new Finished(results, stored.index().settings().summaryLanguage());
        }
    }

    /** Only a download that the instructor names brings a dropped student back. */
    private Arrivals arrivalsIn(Optional<ClassDownload> download, ClassIndex index) {
        return download.map(each -> Arrivals.of(each, options.settings(), index))
                .orElseGet(() -> Arrivals.none(options.settings()))
                .without(options.submissions().isPresent() ? List.of() : index.dropped());
    }

    /** Whether they lie in this assignment's example class, or are the example class of another of the kit's. */
    private boolean isExampleClass(Path submissions) {
        Path real = RealPath.of(submissions);
        Path ofTheKit = RealPath.of(Kit.current().assignments());
        return real.startsWith(RealPath.of(assignment.exampleClass())) || real.startsWith(ofTheKit)
                && real.endsWith(assignment.exampleClass().getFileName());
    }

    private List<StudentResult> gradeAll(StoredClass stored, Totals totals, Grader grader, ModelTrial model,
            ResultFiles files) {
        List<String> ids = stored.index().toGrade();
        ClassSubmissions submissions = new ClassSubmissions(stored);
        List<SourceFile> given = SharedCode.of(assignment);
        files.writeBaseCode(given);
        Copies copies = new Copies(given);
        return copies.flag(Parallel.map(ids, id -> {
            ClassSubmissions.HandIn handIn = submissions.of(id);
            copies.add(handIn.submission());
            Grade grade = gradeOf(handIn.submission(), grader, files);
            listener.onStudentDone(ids.size());
            return totals.resultOf(handIn, grade.with(List.of(), model.flagsOn(grade)), submissions);
        }));
    }

    private void write(GradedClass results, List<String> notes, StoredClass stored, ResultFiles files) {
        ClassSubmissions submissions = new ClassSubmissions(stored);
        Settings settings = stored.index().settings();
        Parallel.map(results.results(), result -> {
            String id = result.student().id();
            files.writePages(results.paper(), result, submissions.of(id).submission().sources(), stored.archiveOf(id));
            return id;
        });
        files.startSheets(assignment, results.results(), settings.teams().orElse(Teams.NONE));
        files.write(results, settings.summaryLanguage(), notes);
        notes.forEach(listener::onNews);
    }

    private Grade gradeOf(Submission submission, Grader grader, ResultFiles files) {
        String key = grader.keyOf(submission);
        try {
            Grade grade = files.savedGrade(submission.student(), key).orElseGet(() -> {
                graded.incrementAndGet();
                // A team's work is run once, so that its members cannot get different grades for it.
                return submission.student().team().isEmpty() ? grader.grade(submission)
                        : gradesOfTeams.computeIfAbsent(key, any -> grader.grade(submission));
            });
            files.save(submission, key, grade);
            return grade;
        } catch (GraderFault fault) {
            GraderFault named =
                    new GraderFault("While grading " + submission.student().id() + ": " + fault.getMessage());
            named.initCause(fault);
            throw named;
        }
    }

    private void tellStart(ClassIndex index, Optional<ClassDownload> download, Totals totals, Grader grader) {
        String source = download.map(each -> "submissions: " + each.uploads().size()
                + (each.site() == Site.PLAIN ? "" : ", from " + each.site().displayName()))
                .orElse("kept submissions: " + index.students().size());
        listener.onNews("Grading " + assignment.name() + " (" + source + "). "
                + GradedClass.protection(grader.isSandboxed()));
        grader.sandboxRemedy().ifPresent(listener::onNews);
        grader.warnings().forEach(listener::onNews);
        download.map(ClassDownload::passedOver).filter(names -> !names.isEmpty()).ifPresent(names ->
                listener.onNews("Passed over, as results or spreadsheets of yours: " + String.join(", ", names) + "."));
        index.dropped().stream().filter(totals::hasAdjustmentFor)
                .forEach(id -> listener.onNews(id + " is dropped, so their adjustment is not used."));
    }

    private BadInputException noSubmissions() {
        return new BadInputException(assignment.name() + " has no example class, so name a folder of submissions.");
    }
}
