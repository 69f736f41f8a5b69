package sudoku.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jgrapht.Graph;
import org.jgrapht.alg.color.SaturationDegreeColoring;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sudoku.common.Kit;
import sudoku.common.files.TextDecoder;
import sudoku.common.files.YamlValue;
import sudoku.grader.Grader;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.grade.Verdict;
import sudoku.grader.intake.Intake;
import sudoku.grader.loading.Assignments;

@Command(name = "colouring", description = "Colours that the model solution of the assignment colouring uses within"
        + " its steps, beside JGraphT's DSATUR.")
final class ColouringCommand implements Callable<Integer> {
    private static final String ROW = "%-20s %6s %8s%n";

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Graphs in DIMACS form.")
    private List<Path> files;

    @Override
    public Integer call() throws IOException {
        List<Integer> theirs = new ArrayList<>();
        for (Path file : files) {
            theirs.add(new SaturationDegreeColoring<>(read(file)).getColoring().getNumberColors());
        }
        List<Verdict> verdicts = gradeTheModel();
        System.out.printf(ROW, "graph", "model", "JGraphT");
        for (int index = 0; index < files.size(); index++) {
            Path file = files.get(index);
            Verdict verdict = verdicts.get(index);
            if (verdict.cost().isEmpty()) {
                throw new IllegalStateException("The model gave no valid colouring of " + file + ": "
                        + verdict.detail());
            }
            System.out.printf(ROW, file.getFileName(), verdict.cost().get().value(), theirs.get(index));
        }
        return 0;
    }

    /** The grader runs it on a copy of the assignment that sets these graphs, so the referee checks each answer. */
    private List<Verdict> gradeTheModel() throws IOException {
        List<Map<String, Object>> puzzles = new ArrayList<>();
        for (Path file : files) {
            puzzles.add(Map.of("name", "graph-" + (puzzles.size() + 1), "file", file.toAbsolutePath().toString(),
                    "points", 1));
        }
        Path copy = Files.createTempDirectory("colouring");
        try (CompilerPool compilers = new CompilerPool()) {
            PathUtils.copyDirectory(Kit.current().assignments().resolve("colouring"), copy);
            Path yaml = copy.resolve(Kit.ASSIGNMENT_FILE);
            YamlValue shipped = YamlValue.parse(yaml, Files.readString(yaml));
            Files.writeString(yaml, shipped.with("puzzles", puzzles).without("leaderboard").toYaml());
            Assignment assignment = Assignments.read(copy);
            return Grader.prepare(ProblemSet.publicPartOf(assignment), compilers)
                    .grade(Intake.of(assignment).readOne(assignment.folder().solution())).verdicts();
        } finally {
            PathUtils.deleteDirectory(copy);
        }
    }

    private static Graph<Integer, DefaultEdge> read(Path file) throws IOException {
        Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        for (String line : TextDecoder.SILENT.read(file).lines().toList()) {
            String[] words = line.strip().split("\\s+");
            if (words[0].equals("p")) {
                for (int vertex = 1; vertex <= Integer.parseInt(words[2]); vertex++) {
                    graph.addVertex(vertex);
                }
            } else if (words[0].equals("e") && !words[1].equals(words[2])) {
                graph.addEdge(Integer.valueOf(words[1]), Integer.valueOf(words[2]));
            }
        }
        return graph;
    }
}
