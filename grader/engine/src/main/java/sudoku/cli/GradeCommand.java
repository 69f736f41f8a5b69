package sudoku.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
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
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.RealPath;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.gradebook.MoodleWorksheet;
import sudoku.grader.gradebook.RosterFile;
import sudoku.grader.report.TableLayout;
import sudoku.grader.report.Tables;
import sudoku.grader.results.Language;
import sudoku.grader.store.Settings;
import sudoku.grader.text.TerminalText;

@Command(name = "grade", description = "Grades a class, prints its summary table and writes its results.",
        sortOptions = false)
final class GradeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private AssignmentOption assignmentOption;

    @Parameters(arity = "0..1", paramLabel = "SUBMISSIONS", description = "A folder or a .zip with each student's"
            + " work, a download from a course site or Gradescope, or one student's file. It is added to the class"
            + " that --out holds. Default: that class alone, or else the example class.")
    private Path submissions;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: results/ASSIGNMENT.")
    private Path out;

    @Option(names = "--drop", paramLabel = "ID", description = "Takes a student out of the class. May be repeated.")
    private List<String> drops = List.of();

    @Option(names = "--roster", paramLabel = "SHEET",
            description = "Who is in the class: your own list, or the course site's gradebook export.")
    private Path roster;

    @Option(names = "--teams", paramLabel = "SHEET", description = "Each student's team, where Moodle does not say.")
    private Path teams;

    @Option(names = "--moodle", paramLabel = "SHEET", description = "A grading worksheet, to fill in as moodle.csv.")
    private Path worksheet;

    @Option(names = "--scale", paramLabel = "PERCENT", split = ",",
            description = "For a Moodle scale, where each word but the lowest begins, such as 50,80.")
    private List<Double> scaleStarts = List.of();

    @Option(names = {"--column", "--canvas-title"}, paramLabel = "TITLE",
            description = "The assignment's exact title in the site's gradebook. Default: its own title.")
    private String column;

    @Option(names = "--due", paramLabel = "TIME",
            description = "For Gradescope, Blackboard and Brightspace. Such as 2026-12-01T23:59-05:00.")
    private String due;

    @Option(names = "--language", paramLabel = "en|ja",
            description = "Of the summary table: English (at first), or the report's Japanese.")
    private Language language;

    @Option(names = "--markdown", description = "Prints the summary table as Markdown.")
    private boolean markdown;

    @Override
    public void run() {
        try (CompilerPool compilers = new CompilerPool()) {
            gradeWith(compilers);
        }
    }

    void gradeWith(CompilerPool compilers) {
        PrintWriter err = spec.commandLine().getErr();
        AtomicLong students = new AtomicLong();
        ClassRun.Finished finished;
        Path results;
        try (Progress progress = Progress.on(err, "students", students::get)) {
            Display display = new Display(progress, students, err);
            Assignment assignment = assignmentOption.readWhole(display::onNews);
            results = out == null ? Path.of("results", assignment.name()) : out;
            ClassRun.Options options = new ClassRun.Options(Optional.ofNullable(submissions), results,
                    settingsFor(results, assignment.decoder()), drops);
            finished = new ClassRun(assignment, options, display).grade(compilers);
        }
        TableLayout summary = TableLayout.of(finished.grades().paper().assignment().lesson().hasExercises()
                ? Tables.exercises(finished.grades()) : Tables.summary(finished.grades(), finished.language()));
        spec.commandLine().getOut().println(markdown ? summary.toMarkdown() : summary.toText());
        err.println("Wrote the results to " + results + ". Start with " + results.resolve("index.html") + ".");
    }

    /** Shows a run's news above its progress bar. */
    private record Display(Progress progress, AtomicLong total, PrintWriter err) implements ClassRun.Listener {
        @Override
        public void onNews(String sentence) {
            progress.advance(0, () -> err.println(TerminalText.of(sentence)));
        }

        @Override
        public void onStudentDone(int students) {
            total.set(students);
            progress.advance(1, () -> { });
        }
    }

    private Settings settingsFor(Path results, TextDecoder decoder) {
        List<String> sheets = Stream.of(roster, worksheet, teams).filter(Objects::nonNull)
                .map(sheet -> RealPath.of(results).relativize(RealPath.of(sheet)).toString()).toList();
        return new Settings(Optional.ofNullable(roster).map(file -> RosterFile.read(file, decoder)),
                Optional.ofNullable(worksheet).map(file -> MoodleWorksheet.read(file, decoder)),
                Optional.ofNullable(teams).map(file -> RosterFile.readTeams(file, decoder)),
                        Optional.ofNullable(column),
                Set.of(), dueTime().map(OffsetDateTime::toString), risingScaleStarts(), Optional.ofNullable(language),
                sheets);
    }

    private List<Double> risingScaleStarts() {
        if (!scaleStarts.stream().filter(start -> start >= 0 && start <= 100).distinct().sorted().toList()
                .equals(scaleStarts)) {
            throw new BadInputException("--scale needs percentages from 0 to 100, each above the last, such as 50,80.");
        }
        return scaleStarts;
    }

    private Optional<OffsetDateTime> dueTime() {
        try {
            return Optional.ofNullable(due).map(OffsetDateTime::parse);
        } catch (DateTimeParseException e) {
            throw new BadInputException("--due needs a date, a time and an offset, such as 2026-12-01T23:59-05:00.");
        }
    }
}
