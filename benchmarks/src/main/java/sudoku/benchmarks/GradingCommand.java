package sudoku.benchmarks;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Paper;

@Command(name = "grading", description = "Milliseconds a submission for a class of 200, beside a plain script.")
final class GradingCommand implements Callable<Integer> {
    private static final int STUDENTS = 200;

    @Parameters(paramLabel = "NAME_OR_DIR", description = "The assignments. Default: lab-1994 and propagation.")
    private List<String> assignments = List.of("lab-1994", "propagation");

    @Option(names = "--rounds", paramLabel = "N", defaultValue = "3", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds;

    @Option(names = "--sample", paramLabel = "N", defaultValue = "200", description = "How many of the class the"
            + " script grades in a round. It keeps nothing from one to the next. Default: ${DEFAULT-VALUE}.")
    private int sample;

    @Override
    public Integer call() throws Exception {
        for (String name : assignments) {
            try (MadeUpClass made = MadeUpClass.of(Kit.current().assignment(name), STUDENTS)) {
                List<String> check = Programs.course("check", made.students().get(0), "--assignment", name);
                // The first call builds the kit's archives of classes, which is done once and for all.
                Programs.outputOf(check);
                PlainScript script = new PlainScript(made, Paper.of(made.assignment(), "secret"));
                int scripted = Math.min(sample, STUDENTS);
                System.out.println(name + "\n" + new Race()
                        .enter("the script", () -> 1000 * Programs.secondsFor(
                                () -> script.run(made.students().subList(0, scripted))) / scripted)
                        .enter("course grade", () -> 1000 * Programs.secondsFor(
                                () -> Programs.outputOf(made.gradeCommand())) / STUDENTS)
                        .run(rounds, "ms"));
                System.out.println(new Race()
                        .enter("one course check", () -> 1000 * Programs.secondsFor(() -> Programs.outputOf(check)))
                        .run(5, "ms"));
            }
        }
        return 0;
    }
}
