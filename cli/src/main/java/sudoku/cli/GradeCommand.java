package sudoku.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sudoku.classroom.ClassRun;
import sudoku.classroom.EngineGrader;
import sudoku.classroom.RunListener;
import sudoku.classroom.receive.ResultsFolderFinder;
import sudoku.classroom.receive.RunOptions;
import sudoku.classroom.receive.SiteOptions;
import sudoku.classroom.views.ClassSummary;
import sudoku.cli.terminal.EncodingOption;
import sudoku.cli.terminal.Progress;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.text.TableLayout;
import sudoku.common.text.TerminalText;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.results.Language;

@Command(name = "grade", description = "Grades a class, prints its summary table and writes its results.",
        sortOptions = false)
final class GradeCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Option(names = "--assignment", paramLabel = "NAME_OR_DIR", description = "An assignment or a lesson of the kit,"
            + " a folder with an assignment.yml, or a lesson's notebook. A class's first download needs it. Default:"
            + " the one that the results folder remembers.")
    private String assignment;

    @Mixin
    private EncodingOption encoding;

    @Parameters(arity = "0..1", paramLabel = "SUBMISSIONS", description = "A folder or a .zip with each student's"
            + " work, a download from a course site or Gradescope, or one student's file. It is added to the class"
            + " that --out holds. Default: that class alone, or else the example class.")
    private Path submissions;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: results/ASSIGNMENT.")
    private Path out;

    @Option(names = "--accept", paramLabel = "ID",
            description = "Lets a student's held score stand, for this upload. May be repeated, or be a list: 501,502.")
    private List<String> accepts = List.of();

    @Option(names = "--undo", description = "Takes back the last run that changed anything.")
    private boolean undo;

    @Option(names = "--confirm", description = "Goes on with a run that stopped because it looked like a slip.")
    private boolean confirm;

    @Option(names = "--afresh", description = "Runs everyone's code again, even if nothing has changed.")
    private boolean afresh;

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

    @Option(names = "--column", paramLabel = "TITLE",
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
        ClassArchives.makeIfStale(spec.commandLine().getErr());
        try (CompilerPool compilers = new CompilerPool()) {
            gradeWith(compilers);
        }
    }

    void gradeWith(CompilerPool compilers) {
        PrintWriter err = spec.commandLine().getErr();
        Kit kit = Kit.current().requireInstructors();
        AtomicLong students = new AtomicLong();
        ClassRun.Finished finished;
        try (Progress progress = Progress.on(err, "students", students::get)) {
            Display display = new Display(progress, students, err);
            RunOptions options = options(encoding.decoder(display::onNews));
            ResultsFolderFinder finder = new ResultsFolderFinder(kit, Path.of("results"));
            finished = new ClassRun(options, finder, problemSet -> new EngineGrader(problemSet, compilers), display)
                    .run();
        }
        Path results = finished.folder();
        if (finished.grades().isEmpty()) {
            err.println(results + " has no class now.");
            return;
        }
        TableLayout summary = ClassSummary.of(finished.grades().get(), finished.language());
        spec.commandLine().getOut().println(markdown ? summary.toMarkdown() : summary.toText());
        err.println("Wrote the results to " + results + ". Start with " + results.resolve("index.html") + ".");
    }

    /** Shows a run's news above its progress bar. */
    private record Display(Progress progress, AtomicLong total, PrintWriter err) implements RunListener {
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

    private RunOptions options(TextDecoder decoder) {
        SiteOptions site = new SiteOptions(Optional.ofNullable(roster), Optional.ofNullable(worksheet),
                Optional.ofNullable(teams), Optional.ofNullable(column), dueTime(), risingScaleStarts(),
                Optional.ofNullable(language));
        Set<RunOptions.Switch> switches = EnumSet.noneOf(RunOptions.Switch.class);
        if (confirm) {
            switches.add(RunOptions.Switch.CONFIRM);
        }
        if (undo) {
            switches.add(RunOptions.Switch.UNDO);
        }
        if (afresh) {
            switches.add(RunOptions.Switch.AFRESH);
        }
        return new RunOptions(Optional.ofNullable(submissions), Optional.ofNullable(assignment),
                Optional.ofNullable(out), site, drops, accepts, switches, decoder);
    }

    private List<Double> risingScaleStarts() {
        List<Double> rising = scaleStarts.stream().filter(start -> start >= 0 && start <= 100).distinct().sorted()
                .toList();
        if (!rising.equals(scaleStarts)) {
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
