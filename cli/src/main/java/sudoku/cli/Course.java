package sudoku.cli;

import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import sudoku.common.Edition;
import sudoku.common.Kit;

/** The entry point of {@code ./course}. */
@Command(name = "course", description = "A course kit that teaches constraint satisfaction with Sudoku.")
public final class Course {
    @Option(names = {"-h", "--help"}, usageHelp = true, scope = ScopeType.INHERIT, description = "Shows this help.")
    private boolean help;

    @Option(names = "--version", versionHelp = true, description = "Shows the kit's version.")
    private boolean version;

    private Course() {
    }

    /** Runs a command, and exits. */
    public static void main(String[] arguments) {
        // Reading the options of all the commands would take longer than solving most files does.
        CommandLine alone = commandLine(name -> arguments.length > 0 && name.equals(arguments[0]));
        Commands.runAndExit(alone.getSubcommands().isEmpty() ? commandLine() : alone, arguments);
    }

    /** The commands, with help that lists only those that this edition is for. */
    public static CommandLine commandLine() {
        return commandLine(name -> true);
    }

    private static CommandLine commandLine(Predicate<String> isWanted) {
        CommandLine course = new CommandLine(new Course());
        course.getCommandSpec().version("Sudoku course kit " + Course.class.getPackage().getImplementationVersion());
        Edition edition = Kit.current().edition();
        add(course, isWanted, true,
                elsewhere("lab", "Opens the lessons in JupyterLab, passing on arguments such as --port."),
                new StartCommand(), new CheckCommand(), new SolveCommand(), new HintCommand(), new RateCommand(),
                new GenerateCommand(),
                elsewhere("install-kernel", "Adds the course's kernel to another Jupyter or a JupyterHub."));
        add(course, isWanted, edition != Edition.STUDENT, new NewCommand(), new RehearseCommand(),
                new GradeCommand(), new TermCommand(), new StudentEditionCommand(), new GradescopeCommand(),
                elsewhere("refresh", "Runs the lessons again, or those that are named, and stores their outputs."));
        add(course, isWanted, edition == Edition.CHECKOUT,
                elsewhere("test", "Runs the kit's quick checks, or with --all every one."),
                elsewhere("benchmark", "Measures the kit's speed beside that of other programs."));
        add(course, isWanted, false, new AutogradeCommand(), new PrepareCommand());
        return course;
    }

    /** A command that the launcher takes elsewhere. It is here to be listed, and suggested after a misspelling. */
    private static CommandSpec elsewhere(String name, String description) {
        CommandSpec command = CommandSpec.create().name(name);
        command.usageMessage().description(description);
        return command;
    }

    private static void add(CommandLine course, Predicate<String> isWanted, boolean listed, Object... commands) {
        for (Object command : commands) {
            if (isWanted.test(command instanceof CommandSpec spec ? spec.name()
                    : command.getClass().getAnnotation(Command.class).name())) {
                CommandLine added = new CommandLine(command);
                added.getCommandSpec().usageMessage().hidden(!listed);
                course.addSubcommand(added);
            }
        }
    }
}
