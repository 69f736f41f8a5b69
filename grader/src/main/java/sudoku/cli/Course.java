package sudoku.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import sudoku.grader.Edition;
import sudoku.grader.Kit;

/** The entry point of {@code ./course}. The commands in the footer of its help are the launcher's and the kernel's. */
@Command(name = "course", description = "A course kit that teaches constraint satisfaction with Sudoku.",
        subcommands = {StartCommand.class, CheckCommand.class, SolveCommand.class, HintCommand.class,
            RateCommand.class, GenerateCommand.class, GradeCommand.class, StudentEditionCommand.class,
            GradescopeCommand.class, AutogradeCommand.class, PrepareCommand.class})
public final class Course {
    private static final List<String> FOR_INSTRUCTORS = List.of("grade", "student-edition", "gradescope");

    @Option(names = {"-h", "--help"}, usageHelp = true, scope = ScopeType.INHERIT, description = "Shows this help.")
    private boolean help;

    @Option(names = "--version", versionHelp = true, description = "Shows the kit's version.")
    private boolean version;

    private Course() {
    }

    /** Runs a command, and exits. */
    public static void main(String[] arguments) {
        Commands.runAndExit(commandLine(), arguments);
    }

    /** The commands, with help that lists only those that this edition is for. */
    public static CommandLine commandLine() {
        CommandLine course = new CommandLine(new Course());
        Edition edition = Kit.current().edition();
        FOR_INSTRUCTORS.forEach(name -> course.getSubcommands().get(name).getCommandSpec().usageMessage()
                .hidden(edition == Edition.STUDENT));
        course.getCommandSpec().version("Sudoku course kit " + Course.class.getPackage().getImplementationVersion())
                .usageMessage().footer(footer(edition).toArray(String[]::new));
        return course;
    }

    private static List<String> footer(Edition edition) {
        List<String> lines = new ArrayList<>(List.of("Notebooks:",
                "  lab              Opens the lessons in JupyterLab, passing on any arguments.",
                "  install-kernel   Adds the course's kernel to another Jupyter or a JupyterHub."));
        if (edition != Edition.STUDENT) {
            lines.add("  refresh          Runs the lessons again and stores their outputs.");
        }
        if (edition == Edition.CHECKOUT) {
            lines.addAll(List.of("The kit itself:",
                    "  test             Runs all of the kit's own checks.",
                    "  benchmark        Measures the kit's speed beside that of other programs."));
        }
        return lines;
    }
}
