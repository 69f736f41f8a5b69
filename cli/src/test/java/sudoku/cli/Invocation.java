package sudoku.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import picocli.CommandLine;
import sudoku.grader.Students;

/** A run of the command line within the test's JVM. */
record Invocation(int exitCode, String out, String err) {
    static Invocation course(Object... arguments) {
        return of(Course.commandLine(), arguments);
    }

    static Invocation coldGrade(Object... arguments) {
        return course(Stream.concat(Stream.of("grade"), Stream.of(arguments)).toArray());
    }

    /** A run of {@code grade} with compilers that are warm already. Starting its own would take most of the time. */
    static Invocation warmGrade(Object... arguments) {
        return of(Course.commandLine().setExecutionStrategy(parsed -> {
            CommandLine grade = parsed.subcommand().commandSpec().commandLine();
            try {
                grade.<GradeCommand>getCommand().gradeWith(Students.COMPILERS);
                return 0;
            } catch (RuntimeException e) {
                throw new CommandLine.ExecutionException(grade, e.getMessage(), e);
            }
        }), Stream.concat(Stream.of("grade"), Stream.of(arguments)).toArray());
    }

    private static Invocation of(CommandLine commands, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Commands.run(commands, new PrintWriter(out), new PrintWriter(err),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Invocation(exitCode, out.toString(), err.toString());
    }
}
