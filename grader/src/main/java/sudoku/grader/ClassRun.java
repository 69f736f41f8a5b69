package sudoku.grader;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.files.RealPath;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.gradebook.Adjustments;
import sudoku.grader.intake.ClassDownload;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.OldResults;
import sudoku.grader.intake.Upload;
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
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/**
 * One grading of a class into a folder. It adds a download to the class that the folder holds, and then grades everyone
 * from the code that is kept there. Each grade is saved as soon as it is made, under a key of all that it depends on.
 * So a run that was cut short, or one after a change, grades only what it must.
 */
public final class ClassRun {
    private static final int MOST_NAMED = 10;

    private final Assignment assignment;
    private final Intake intake;
    private final Options options;
    private final Listener listener;
    private final AtomicInteger graded = new AtomicInteger();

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
            List<Upload> uploads = uploadsIn(added, stored);
            ClassChange change = plan(stored, added, uploads);
            ClassIndex index = change.after();
            Paper paper = Paper.of(assignment, folder.secretFor(assignment));
            Adjustments adjustments =
                    new Adjustments(folder.startFile(Adjustments.FILE, Adjustments.HEADER),
                    index.everyone(), assignment.decoder());
            Grader grader = new Grader(paper, compilers);
            tellStart(index, added, adjustments, grader);
            ModelTrial model = grader.tryTheModel();
            model.warning().ifPresent(listener::onNews);
            change.apply(() -> Parallel.map(uploads,
                    upload -> stored.receive(intake.receive(upload), intake::mayHoldSolver)), listener::onNews);

            ResultFiles files = new ResultFiles(folder, index.toGrade());
            GradedClass results = new GradedClass(paper, gradeAll(stored, adjustments, paper, grader, model, files),
                    grader.isSandboxed());
            files.write(results, index.settings().summaryLanguage());
            files.writeBaseCode(Stream.of(assignment.starterSources(), assignment.provided())
                    .flatMap(place -> assignment.javaFilesIn(place).stream()).toList());
            files.writeGradebooks(results, index.settings(), listener::onNews);
            tellChanges(results, change.replacesExample() ? Map.of() : folder.lastScores());
            folder.finish(results.results().stream()
                    .collect(Collectors.toMap(result -> result.student().id(), result -> result.grade().score())));
            return new Finished(results, index.settings().summaryLanguage());
        }
    }

    /** Only a download that the instructor names brings a dropped student back. */
    private List<Upload> uploadsIn(Optional<ClassDownload> download, StoredClass stored) {
        boolean named = options.submissions().isPresent();
        return download.stream().flatMap(each -> each.uploads().stream())
                .filter(upload -> named || !stored.index().dropped().contains(upload.student().id())).toList();
    }

    private ClassChange plan(StoredClass stored, Optional<ClassDownload> download, List<Upload> uploads) {
        boolean example = download.isPresent() && options.submissions().map(this::isExampleClass).orElse(true);
        return new ClassChange(stored, uploads.stream().map(upload -> upload.student().id()).toList(), example,
                options.drops(),
                options.settings().withDownloadFrom(download.map(ClassDownload::site).orElse(Site.PLAIN)));
    }

    /** Whether they lie in this assignment's example class, or are the example class of another of the kit's. */
    private boolean isExampleClass(Path submissions) {
        Path real = RealPath.of(submissions);
        Path ofTheKit = RealPath.of(Kit.current().assignments());
        return real.startsWith(RealPath.of(assignment.exampleClass())) || real.startsWith(ofTheKit)
                && real.endsWith(assignment.exampleClass().getFileName());
    }

    private List<StudentResult> gradeAll(StoredClass stored, Adjustments adjustments, Paper paper, Grader grader,
            ModelTrial model, ResultFiles files) {
        List<String> ids = stored.index().toGrade();
        ClassSubmissions submissions = new ClassSubmissions(stored);
        return Parallel.map(ids, id -> {
            Submission submission = submissions.of(id);
            Grade grade = gradeOf(submission, grader, files);
            StudentResult result = StudentResult.of(submission,
                    grade.with(List.of(), model.flagsOn(grade)).with(adjustments.of(id), submissions.flagsOf(id)));
            submissions.noteScore(id, Points.outOf(result.grade().score(), assignment.maxScore()));
            files.write(paper, result);
            listener.onStudentDone(ids.size());
            return result;
        });
    }

    private Grade gradeOf(Submission submission, Grader grader, ResultFiles files) {
        String key = grader.keyOf(submission);
        try {
            Grade grade = files.savedGrade(submission.student(), key).orElseGet(() -> {
                graded.incrementAndGet();
                return grader.grade(submission);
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

    private void tellStart(ClassIndex index, Optional<ClassDownload> download, Adjustments adjustments, Grader grader) {
        String source = download.map(each -> "submissions: " + each.uploads().size()
                + (each.site() == Site.PLAIN ? "" : ", from " + each.site().displayName()))
                .orElse("kept submissions: " + index.students().size());
        listener.onNews("Grading " + assignment.name() + " (" + source + "). "
                + GradedClass.protection(grader.isSandboxed()));
        grader.warnings().forEach(listener::onNews);
        download.map(ClassDownload::passedOver).filter(names -> !names.isEmpty()).ifPresent(names ->
                listener.onNews("Passed over, as results or spreadsheets of yours: " + String.join(", ", names) + "."));
        index.dropped().stream().filter(id -> !adjustments.of(id).isEmpty())
                .forEach(id -> listener.onNews(id + " is dropped, so their adjustment is not used."));
    }

    private void tellChanges(GradedClass results, Map<String, Double> lastScores) {
        int unchanged = results.results().size() - graded.get();
        if (unchanged > 0) {
            listener.onNews("Graded " + graded + "; " + unchanged + " had not changed.");
        }
        for (StudentResult result : results.results()) {
            double score = result.grade().score();
            double last = lastScores.getOrDefault(result.student().id(), score);
            if (last != score) {
                listener.onNews(result.student().label() + " moved from " + Points.text(last) + " to "
                        + Points.text(score) + ".");
            }
        }
        String missing = results.results().stream().map(StudentResult::student)
                .filter(student -> student.status() == Student.Status.MISSING)
                .map(Student::label).collect(Collectors.joining("; "));
        if (!missing.isEmpty()) {
            listener.onNews("Nothing from: " + missing + ".");
        }
        List<String> flagged = results.results().stream().filter(result -> !result.grade().flags().isEmpty())
                .map(result -> result.student().label()).toList();
        if (!flagged.isEmpty()) {
            listener.onNews("Flagged, for you to look at: " + flagged.size() + ". See "
                    + (flagged.size() > MOST_NAMED ? "index.html" : String.join("; ", flagged)) + ".");
        }
    }

    private BadInputException noSubmissions() {
        return new BadInputException(assignment.name() + " has no example class, so name a folder of submissions.");
    }
}
