package sudoku.benchmarks;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code ./course benchmark}. */
@Command(name = "course benchmark", description = "Measures the kit's speed beside that of other programs.",
        subcommands = {SolvingCommand.class, GeneratingCommand.class, MemoryCommand.class, GradingCommand.class,
            ScalingCommand.class, GeneralCommand.class, NonogramsCommand.class, LargeBoardsCommand.class,
            KernelCommand.class, TracingCommand.class, ColouringCommand.class})
public final class Benchmarks {
    @Option(names = {"-h", "--help"}, usageHelp = true, scope = ScopeType.INHERIT, description = "Shows this help.")
    private boolean help;

    private Benchmarks() {
    }

    /** Runs the benchmark that the arguments name. */
    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmarks()).setExecutionExceptionHandler((failure, command, parsed) -> {
            command.getErr().println("course: The benchmark failed: " + failure);
            return ExitCode.SOFTWARE;
        }).execute(arguments));
    }
}
