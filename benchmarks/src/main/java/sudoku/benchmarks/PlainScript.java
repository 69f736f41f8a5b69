package sudoku.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.Solver;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.compile.CompilerProcess;
import sudoku.grader.jvm.CodeLocation;
import sudoku.grader.jvm.Jars;
import sudoku.grader.jvm.Jvm;

/**
 * What an instructor would script: for each student, {@code javac} and then {@code java} on the
 * puzzles. If the assignment has tests, it also calls the command lines of JUnit and Checkstyle.
 */
record PlainScript(MadeUpClass made, ProblemSet problemSet) {
    private static final String DRIVER = """
            public class Driver {
                public static void main(String[] puzzles) {
                    for (String puzzle : puzzles) {
                        sudoku.Board board = sudoku.Board.parse(puzzle);
                        new %s().solve(board);
                        System.out.println(board.isSolved());
                    }
                }
            }""";

    void grade(Path student) throws IOException, InterruptedException {
        Assignment assignment = made.assignment();
        boolean tested = assignment.tests().visible() > 0;
        Path work = Files.createTempDirectory(made.folder(), "work");
        String classPath = Stream.concat(Stream.of(work, CodeLocation.of(Solver.class)),
                tested ? Jars.junit().stream() : Stream.of()).map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> sources = javaFilesIn(student);
        List<String> javac = new ArrayList<>(List.of("-cp", classPath, "-d", work.toString(),
                Files.writeString(work.resolve("Driver.java"), DRIVER.formatted(solverAmong(sources))).toString()));
        javac.addAll(sources);
        if (tested) {
            javac.addAll(javaFilesIn(assignment.folder().visibleTests()));
            javac.addAll(javaFilesIn(assignment.folder().hiddenTests()));
        }
        call("javac", javac, "");
        call("java", Stream.concat(Stream.of("-cp", classPath, "Driver"),
                problemSet.problems().stream().map(problem -> problem.puzzle().text())).toList(), "");
        if (tested) {
            String tools = System.getProperty("java.class.path");
            call("java", List.of("-cp", tools, "org.junit.platform.console.ConsoleLauncher", "execute", "-cp",
                    work.toString(), "--scan-classpath"), "tests successful");
            call("java", Stream.concat(Stream.of("-cp", tools, "com.puppycrawl.tools.checkstyle.Main", "-c",
                    Files.writeString(work.resolve("style.xml"), CompilerProcess.beginnersRules()).toString()),
                    sources.stream()).toList(), "Audit done");
        }
    }

    /** JUnit and Checkstyle exit with a count of faults, so that they did their work is told from what they print. */
    static void call(String tool, List<String> arguments, String expected) throws IOException,
            InterruptedException {
        Process process = new ProcessBuilder(Stream.concat(Stream.of(Jvm.home().resolve("bin/" + tool).toString()),
                arguments.stream()).toList()).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0 && expected.isEmpty() || !output.contains(expected)) {
            throw new IOException(tool + " failed: " + output);
        }
    }

    private static String solverAmong(List<String> sources) throws IOException {
        for (String source : sources) {
            String text = Files.readString(Path.of(source));
            if (text.contains("implements Solver")) {
                return Pattern.compile("(?m)^package (.*);").matcher(text).results().map(found -> found.group(1) + ".")
                        .findFirst().orElse("") + Path.of(source).getFileName().toString().replace(".java", "");
            }
        }
        throw new IOException("None of " + sources + " is a solver.");
    }

    private static List<String> javaFilesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(Path::toString).filter(name -> name.endsWith(".java")).toList();
        }
    }
}
