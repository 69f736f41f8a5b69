package sudoku.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import sudoku.common.errors.BadInputException;
import sudoku.common.errors.GraderFault;

/** How a command is run: where it prints, and what becomes of a failure. */
final class Commands {
    /** The bits of a Unix file's mode that give its type, and two of those types. */
    private static final int FILE_TYPE = 0170000;
    private static final int PIPE = 0010000;
    private static final int SOCKET = 0140000;

    private Commands() {
    }

    /** Runs a command, and exits with 0 if it did its job, 2 if its input was bad, and 1 if the kit failed. */
    static void runAndExit(CommandLine commands, String... arguments) {
        PrintWriter out = writerTo(FileDescriptor.out);
        PrintWriter err = writerTo(FileDescriptor.err);
        int exitCode = run(commands, out, err, arguments);
        if (out.checkError() && !isOutputAPipe()) {
            err.println("course: Cannot write the output, so some of it is missing. Is the disk full?");
            System.exit(ExitCode.SOFTWARE);
        }
        System.exit(exitCode);
    }

    /** A pipe fails when its reader, such as head, has seen enough. That is no error. */
    private static boolean isOutputAPipe() {
        try {
            int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
            return type == PIPE || type == SOCKET;
        } catch (IOException closed) {
            return false;
        }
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
        if (failure instanceof BadInputException) {
            err.println("course: " + failure.getMessage());
            return ExitCode.USAGE;
        }
        String message = failure instanceof GraderFault ? failure.getMessage() : "The kit failed: " + failure;
        err.println("course: " + message);
        return ExitCode.SOFTWARE;
    }

    // Not System.out, which hides a closed pipe from its writer and takes its encoding from the locale.
    private static PrintWriter writerTo(FileDescriptor descriptor) {
        return new PrintWriter(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
    }
}
