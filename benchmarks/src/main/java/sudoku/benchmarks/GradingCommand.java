package sudoku.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sudoku.common.Kit;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.loading.Assignments;

@Command(name = "grading", description = "Milliseconds a submission for a class of 200, beside a plain script.")
final class GradingCommand implements Callable<Integer> {
    private static final int STUDENTS = 200;

    @Parameters(paramLabel = "NAME_OR_DIR", description = "The assignments, with Java files. Default: lab-1994 and"
            + " propagation. A class of notebooks for lab-1994 follows.")
    private List<String> assignments = List.of("lab-1994", "propagation");

    @Option(names = "--rounds", paramLabel = "N", defaultValue = "3", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds;

    @Option(names = "--sample", paramLabel = "N", defaultValue = "200", description = "How many of the class the"
            + " script grades in a round. It keeps nothing from one to the next. Default: ${DEFAULT-VALUE}.")
    private int sample;

    @Override
    public Integer call() throws Exception {
        for (String name : assignments) {
            try (MadeUpClass made = MadeUpClass.of(Assignments.named(name), STUDENTS)) {
                race(name, made, new PlainScript(made, ProblemSet.of(made.assignment(), "secret"))::grade);
            }
        }
        try (MadeUpClass made = MadeUpClass.of(Assignments.named(Kit.DEFAULT_ASSIGNMENT), STUDENTS)) {
            NotebookScript script = new NotebookScript(made, ProblemSet.of(made.assignment(), "secret"));
            made.turnIntoNotebooks();
            race(Kit.DEFAULT_ASSIGNMENT + ", as notebooks", made, script::grade);
        }
        return 0;
    }

    /** Grades one student's folder, as an instructor's own script would. */
    @FunctionalInterface
    private interface Script {
        void grade(Path student) throws IOException, InterruptedException;
    }

    private void race(String title, MadeUpClass made, Script script) throws Exception {
        List<String> check =
                Programs.course("check", made.students().get(0), "--assignment", made.assignment().source().path());
        // The first call builds the kit's archives of classes, which is done once and for all.
        Programs.outputOf(check);
        List<Path> scripted = made.students().subList(0, Math.min(sample, STUDENTS));
        System.out.println(title + "\n" + new Race()
                .enter("the script", () -> 1000 * Programs.secondsFor(() -> run(script, scripted)) / scripted.size())
                .enter("course grade", () -> 1000 * Programs.secondsFor(
                        () -> Programs.outputOf(made.gradeCommand())) / STUDENTS)
                .run(rounds, "ms"));
        System.out.println(new Race()
                .enter("one course check", () -> 1000 * Programs.secondsFor(() -> Programs.outputOf(check)))
                .run(5, "ms"));
    }

    /** Grades these students two at a time, and returns how many. */
    private static int run(Script script, List<Path> students) throws InterruptedException, ExecutionException {
        ExecutorService two = Executors.newFixedThreadPool(2);
        try {
            for (Future<Path> graded : two.invokeAll(students.stream().<Callable<Path>>map(student -> () -> {
                script.grade(student);
                return student;
            }).toList())) {
                graded.get();
            }
            return students.size();
        } finally {
            two.shutdown();
        }
    }
}
