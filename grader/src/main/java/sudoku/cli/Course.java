package sudoku.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;

/** The entry point of {@code ./course}. The launcher itself handles the commands in the footer. */
@Command(name = "course", description = "A course kit that teaches constraint satisfaction with Sudoku.",
        subcommands = {GradeCommand.class, StartCommand.class, CheckCommand.class, SolveCommand.class,
            HintCommand.class, RateCommand.class, GenerateCommand.class, PrepareCommand.class},
        footerHeading = "Lessons and upkeep:%n",
        footer = {
            "  lab        Opens the lessons in JupyterLab, passing on any further arguments.",
            "  refresh    Runs the lessons again and stores their outputs.",
            "  test       Runs all of the kit's own checks.",
            "  benchmark  Measures the kit's speed beside that of other programs."})
public final class Course {
    @Option(names = {"-h", "--help"}, usageHelp = true, scope = ScopeType.INHERIT, description = "Shows this help.")
    private boolean help;

    private Course() {
    }

    /** Runs a command, and exits with 0 if it did its job, 2 if its input was bad, and 1 if the kit failed. */
    public static void main(String[] arguments) {
        System.exit(run(writerTo(FileDescriptor.out), writerTo(FileDescriptor.err), arguments));
    }

    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        try {
            return new CommandLine(new Course())
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err))
                    .execute(arguments);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int report(Exception failure, PrintWriter err) {
        boolean explained = failure instanceof BadInputException || failure instanceof GraderFault;
        err.println("course: " + (explained ? failure.getMessage() : "The kit failed: " + failure));
        return failure instanceof BadInputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    // Not System.out, which hides a closed pipe from its writer and takes its encoding from the locale.
    private static PrintWriter writerTo(FileDescriptor descriptor) {
        return new PrintWriter(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
    }
}
