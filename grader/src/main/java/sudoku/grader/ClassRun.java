package sudoku.grader;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.Workshops;
import sudoku.grader.gradebook.Adjustments;
import sudoku.grader.gradebook.CanvasImport;
import sudoku.grader.gradebook.MoodleWorksheet;
import sudoku.grader.gradebook.Roster;
import sudoku.grader.intake.ClassDownload;
import sudoku.grader.intake.Intake;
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
import sudoku.grader.store.OutputFolder;
import sudoku.grader.store.ResultFiles;

/**
 * One grading of a class into a folder. Each grade is saved as soon as it is made, under a key of all that it depends
 * on. So a run that was cut short, or one after a change, grades only what it must.
 */
public final class ClassRun {
    private final Assignment assignment;
    private final Options options;
    private final Consumer<String> news;
    private final AtomicInteger graded = new AtomicInteger();

    /**
     * What the instructor asked for.
     *
     * @param canvasTitle the assignment's title in Canvas, if it is not the assignment's own
     */
    public record Options(Path out, Language language, Optional<Roster> roster, Optional<MoodleWorksheet> worksheet,
            Optional<String> canvasTitle) {
        /** Just the results, in English. */
        public Options(Path out) {
            this(out, Language.EN, Optional.empty(), Optional.empty(), Optional.empty());
        }
    }

    /** A run that tells the instructor its news, a sentence at a time. */
    public ClassRun(Assignment assignment, Options options, Consumer<String> news) {
        this.assignment = assignment;
        this.options = options;
        this.news = news;
    }

    /** The students of the download, and any others that the roster has. */
    public List<Upload> uploadsOf(ClassDownload download) {
        return roster().map(roster -> roster.complete(download.uploads())).orElse(download.uploads());
    }

    /**
     * Grades the class and writes its results. {@code onResult} is called, from any thread, as each student is done.
     */
    public GradedClass grade(ClassDownload download, Workshops workshops, Runnable onResult) {
        List<Upload> uploads = uploadsOf(download);
        List<String> ids = uploads.stream().map(upload -> upload.student().id()).toList();
        try (OutputFolder folder = OutputFolder.open(options.out(), assignment.name(), news)) {
            Paper paper = Paper.of(assignment, folder.secretFor(assignment));
            Adjustments adjustments =
                    new Adjustments(folder.instructorsFile(Adjustments.FILE, Adjustments.HEADER), ids);
            Optional<Map<String, Roster.Member>> members = roster().map(roster -> roster.membersOf(ids));
            Grader grader = new Grader(paper, workshops);
            news.accept("Grading " + assignment.name() + " (submissions: " + download.uploads().size()
                    + (download.site() == Site.PLAIN ? "" : ", from " + download.site()) + "). "
                    + GradedClass.protection(grader.isSandboxed()));
            ResultFiles files = new ResultFiles(folder, uploads.stream().map(Upload::student).toList());
            Starter starter = Starter.in(assignment.starter());
            GradedClass results = new GradedClass(paper, Grader.inParallel(uploads, upload -> {
                String id = upload.student().id();
                Submission submission = upload.open(starter);
                boolean stranger = members.isPresent() && !members.get().containsKey(id);
                Result result = Result.of(submission, gradeOf(submission, grader, files)
                        .with(adjustments.of(id), stranger ? List.of("not on the roster") : List.of()));
                files.write(paper, result);
                onResult.run();
                return result;
            }), grader.isSandboxed());
            files.write(results, options.language());
            files.writeBaseCode(Intake.javaFilesIn(assignment.starterSources()));
            writeGradebooks(results, download.site(), files);
            tellChanges(results, folder);
            folder.finish(results.results().stream().collect(Collectors.toMap(result -> result.student().id(),
                    result -> result.grade().score(), Double::max, TreeMap::new)));
            return results;
        }
    }

    private Optional<Roster> roster() {
        return options.roster().or(() -> options.worksheet().map(MoodleWorksheet::roster));
    }

    private Grade gradeOf(Submission submission, Grader grader, ResultFiles files) {
        String key = grader.keyOf(submission);
        Grade grade = files.savedGrade(submission.student(), key).orElseGet(() -> {
            graded.incrementAndGet();
            return grader.grade(submission);
        });
        files.save(submission, key, grade);
        return grade;
    }

    private void writeGradebooks(GradedClass results, Site site, ResultFiles files) {
        if (site == Site.CANVAS || options.canvasTitle().isPresent() || roster().filter(Roster::isCanvas).isPresent()) {
            files.writeGradebook("canvas.csv",
                    CanvasImport.of(results, options.canvasTitle().orElse(assignment.title()), roster(), news));
        }
        options.worksheet()
                .ifPresent(worksheet -> files.writeGradebook("moodle.csv", worksheet.filledIn(results, news)));
    }

    private void tellChanges(GradedClass results, OutputFolder folder) {
        int unchanged = results.results().size() - graded.get();
        if (unchanged > 0) {
            news.accept("Graded " + graded + "; " + unchanged + " had not changed.");
        }
        for (Result result : results.results()) {
            folder.lastScoreOf(result.student().id()).stream().filter(last -> last != result.grade().score())
                    .forEach(last -> news.accept(result.student().label() + " moved from " + Points.text(last) + " to "
                            + Points.text(result.grade().score()) + "."));
        }
        String missing = results.results().stream().map(Result::student)
                .filter(student -> student.status() == Student.Status.MISSING)
                .map(Student::label).collect(Collectors.joining("; "));
        if (!missing.isEmpty()) {
            news.accept("Nothing from: " + missing + ".");
        }
        long flagged = results.results().stream().filter(result -> !result.grade().flags().isEmpty()).count();
        if (flagged > 0) {
            news.accept("Flagged, for you to look at: " + flagged + ".");
        }
    }
}
