package sudoku.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.grader.ClassRun;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.compile.Workshops;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.gradebook.MoodleWorksheet;
import sudoku.grader.gradebook.Roster;
import sudoku.grader.intake.ClassDownload;
import sudoku.grader.judge.GradedClass;
import sudoku.grader.report.Language;
import sudoku.grader.report.TableLayout;
import sudoku.grader.report.Tables;
import sudoku.grader.report.TerminalText;

@Command(name = "grade", description = "Grades a class, prints its summary table and writes its results.",
        sortOptions = false)
final class GradeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private AssignmentOption assignmentOption;

    @Parameters(arity = "0..1", paramLabel = "SUBMISSIONS", description = "A folder or a .zip with each student's"
            + " work, or a download from Canvas, Moodle or Gradescope. Default: the example class.")
    private Path submissions;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: results/ASSIGNMENT.")
    private Path out;

    @Option(names = "--roster", paramLabel = "CSV", description = "Who is in the class, to show who is missing.")
    private Path roster;

    @Option(names = "--moodle", paramLabel = "CSV", description = "A grading worksheet, to fill in as moodle.csv.")
    private Path worksheet;

    @Option(names = "--canvas-title", paramLabel = "TITLE",
            description = "The assignment's exact title in Canvas, for canvas.csv. Default: its own title.")
    private String canvasTitle;

    @Option(names = "--due", paramLabel = "TIME",
            description = "Marks later work in a Gradescope download as late. Such as 2026-12-01T23:59-05:00.")
    private String due;

    @Option(names = "--language", paramLabel = "en|ja", defaultValue = "en",
            description = "Of the summary table: English, or the report's Japanese.")
    private Language language;

    @Option(names = "--markdown", description = "Prints the summary table as Markdown.")
    private boolean markdown;

    @Override
    public void run() {
        PrintWriter err = spec.commandLine().getErr();
        AtomicLong students = new AtomicLong();
        GradedClass graded;
        Path results;
        try (Workshops workshops = new Workshops(); Progress progress = Progress.on(err, "students", students::get)) {
            Assignment assignment = assignmentOption.readWhole();
            results = out == null ? Path.of("results", assignment.name()) : out;
            ClassRun run = new ClassRun(assignment, optionsFor(results),
                    news -> progress.advance(0, () -> err.println(TerminalText.of(news))));
            try (ClassDownload download = download(assignment, results)) {
                students.set(run.uploadsOf(download).size());
                graded = run.grade(download, workshops, () -> progress.advance(1, () -> { }));
            }
        }
        TableLayout summary = TableLayout.of(Tables.summary(graded, language));
        spec.commandLine().getOut().println(markdown ? summary.toMarkdown() : summary.toText());
        err.println("Wrote the results to " + results + ". Start with " + results.resolve("index.html") + ".");
    }

    private ClassRun.Options optionsFor(Path results) {
        return new ClassRun.Options(results, language, Optional.ofNullable(roster).map(Roster::read),
                Optional.ofNullable(worksheet).map(MoodleWorksheet::new), Optional.ofNullable(canvasTitle));
    }

    private ClassDownload download(Assignment assignment, Path results) {
        if (submissions == null && !Files.isDirectory(assignment.exampleClass())) {
            throw new BadInputException(assignment.name() + " has no example class, so name a folder of submissions.");
        }
        Path handedIn = submissions == null ? assignment.exampleClass() : submissions;
        if (absolute(handedIn).startsWith(absolute(results))
                && !absolute(handedIn).getParent().equals(absolute(results))) {
            throw new BadInputException("The results need a folder of their own, apart from the submissions.");
        }
        return ClassDownload.open(handedIn, entry -> Stream.of(results, roster, worksheet).filter(Objects::nonNull)
                .anyMatch(own -> absolute(own).startsWith(absolute(entry))), dueTime());
    }

    private Optional<OffsetDateTime> dueTime() {
        try {
            return Optional.ofNullable(due).map(OffsetDateTime::parse);
        } catch (DateTimeParseException e) {
            throw new BadInputException("--due needs a date, a time and an offset, such as 2026-12-01T23:59-05:00.");
        }
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
