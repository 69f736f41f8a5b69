package sudoku.grader;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.Workshops;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.gradebook.Adjustments;
import sudoku.grader.intake.ClassDownload;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.OldResults;
import sudoku.grader.intake.RealPath;
import sudoku.grader.intake.Site;
import sudoku.grader.intake.Starter;
import sudoku.grader.intake.Student;
import sudoku.grader.intake.Submission;
import sudoku.grader.intake.Upload;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.GradedClass;
import sudoku.grader.judge.Points;
import sudoku.grader.judge.Result;
import sudoku.grader.report.Language;
import sudoku.grader.store.ClassChange;
import sudoku.grader.store.ClassIndex;
import sudoku.grader.store.ClassSubmissions;
import sudoku.grader.store.Downloads;
import sudoku.grader.store.OutputFolder;
import sudoku.grader.store.ResultFiles;
import sudoku.grader.store.Settings;
import sudoku.grader.store.StoredClass;

/**
 * One grading of a class into a folder. It adds a download to the class that the folder holds, and then grades everyone
 * from the code that is kept there. Each grade is saved as soon as it is made, under a key of all that it depends on.
 * So a run that was cut short, or one after a change, grades only what it must.
 */
public final class ClassRun {
    private static final int MOST_NAMED = 10;

    private final Assignment assignment;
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
        this.options = options;
        this.listener = listener;
    }

    /** Grades the class and writes its results. */
    public Finished grade(Workshops workshops) {
        Optional<Path> submissions =
                options.submissions().or(() -> Optional.of(assignment.exampleClass()).filter(Files::isDirectory));
        if (submissions.isPresent()) {
            try (ClassDownload download = Downloads.open(submissions.get(), options.out(), options.settings(),
                    Starter.in(assignment.starter()))) {
                return grade(Optional.of(download), workshops);
            }
        }
        if (!OldResults.areIn(options.out())) {
            throw noSubmissions();
        }
        return grade(Optional.empty(), workshops);
    }

    private Finished grade(Optional<ClassDownload> download, Workshops workshops) {
        try (OutputFolder folder = OutputFolder.open(options.out(), assignment.name(), listener::onNews)) {
            StoredClass stored = new StoredClass(folder, assignment, listener::onNews);
            boolean bare = options.submissions().isEmpty() && stored.index().holdsRealClass();
            Optional<ClassDownload> added =
                    bare ? Optional.empty() : Optional.of(download.orElseThrow(this::noSubmissions));
            ClassChange change = plan(stored, added);
            ClassIndex index = change.after();
            Paper paper = Paper.of(assignment, folder.secretFor(assignment));
            Adjustments adjustments =
                    new Adjustments(folder.startFile(Adjustments.FILE, Adjustments.HEADER), index.everyone());
            Grader grader = new Grader(paper, workshops);
            tellStart(index, added, adjustments, grader);
            Starter starter = Starter.in(assignment.starter());
            change.apply(uploads -> Grader.inParallel(uploads, upload -> stored.receive(upload.receive(starter))),
                    listener::onNews);

            ResultFiles files = new ResultFiles(folder, index.toGrade());
            GradedClass results = new GradedClass(paper, gradeAll(stored, adjustments, paper, grader, files),
                    grader.isSandboxed());
            files.write(results, index.settings().summaryLanguage());
            files.writeBaseCode(Intake.javaFilesIn(assignment.starterSources()));
            files.writeGradebooks(results, index.settings(), listener::onNews);
            tellChanges(results, change.replacesExample() ? Map.of() : folder.lastScores());
            folder.finish(results.results().stream()
                    .collect(Collectors.toMap(result -> result.student().id(), result -> result.grade().score())));
            return new Finished(results, index.settings().summaryLanguage());
        }
    }

    private ClassChange plan(StoredClass stored, Optional<ClassDownload> download) {
        boolean named = options.submissions().isPresent();
        // Only a download that the instructor names brings a dropped student back.
        List<Upload> uploads = download.stream().flatMap(each -> each.uploads().stream())
                .filter(upload -> named || !stored.index().dropped().contains(upload.student().id())).toList();
        boolean example = download.isPresent() && options.submissions().map(this::isExampleClass).orElse(true);
        return new ClassChange(stored, uploads, example, options.drops(),
                options.settings().withDownloadFrom(download.map(ClassDownload::site).orElse(Site.PLAIN)));
    }

    /** Whether they lie in this assignment's example class, or are the example class of another of the kit's. */
    private boolean isExampleClass(Path submissions) {
        Path real = RealPath.of(submissions);
        Path ofTheKit = RealPath.of(Kit.current().assignments());
        return real.startsWith(RealPath.of(assignment.exampleClass())) || real.startsWith(ofTheKit)
                && real.endsWith(assignment.exampleClass().getFileName());
    }

    private List<Result> gradeAll(StoredClass stored, Adjustments adjustments, Paper paper, Grader grader,
            ResultFiles files) {
        List<String> ids = stored.index().toGrade();
        ClassSubmissions submissions = new ClassSubmissions(stored);
        return Grader.inParallel(ids, id -> {
            Submission submission = submissions.of(id);
            Result result = Result.of(submission,
                    gradeOf(submission, grader, files).with(adjustments.of(id), submissions.flagsOf(id)));
            submissions.noteScore(id, Points.outOf(result.grade().score(), paper.maxScore()));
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
                + (each.site() == Site.PLAIN ? "" : ", from " + each.site()))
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
        for (Result result : results.results()) {
            double score = result.grade().score();
            double last = lastScores.getOrDefault(result.student().id(), score);
            if (last != score) {
                listener.onNews(result.student().label() + " moved from " + Points.text(last) + " to "
                        + Points.text(score) + ".");
            }
        }
        String missing = results.results().stream().map(Result::student)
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
