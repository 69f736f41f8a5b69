package sudoku.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;

/** How any of the kit's command lines is run: where it prints, and what becomes of a failure. */
public final class Commands {
    private Commands() {
    }

    /** Runs a command, and exits with 0 if it did its job, 2 if its input was bad, and 1 if the kit failed. */
    public static void runAndExit(CommandLine commands, String... arguments) {
        System.exit(run(commands, writerTo(FileDescriptor.out), writerTo(FileDescriptor.err), arguments));
    }

    static int run(CommandLine commands, PrintWriter out, PrintWriter err, String... arguments) {
        try {
            return commands.setOut(out)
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
