package sudoku.benchmarks;

import csp.algorithms.Best;
import csp.problems.Graph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jgrapht.alg.color.SaturationDegreeColoring;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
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
        + " its steps, beside JGraphT's DSATUR; and the time for branch and bound to prove the fewest.")
final class ColouringCommand implements Callable<Integer> {
    private static final String ROW = "%-20s %6s %8s %17s %7s %8s%n";

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Graphs in DIMACS form.")
    private List<Path> files;

    @Option(names = "--budget", paramLabel = "N", defaultValue = "40000000",
            description = "The most assignments and checks for one proof. Default: ${DEFAULT-VALUE}.")
    private long budget;

    @Override
    public Integer call() throws IOException {
        List<Graph> graphs = new ArrayList<>();
        for (Path file : files) {
            graphs.add(read(file));
        }
        List<Verdict> verdicts = gradeTheModel();
        System.out.printf(ROW, "graph", "model", "JGraphT", "branch and bound", "proved", "seconds");
        for (int index = 0; index < files.size(); index++) {
            Path file = files.get(index);
            Verdict verdict = verdicts.get(index);
            if (verdict.cost().isEmpty()) {
                throw new IllegalStateException("The model gave no valid colouring of " + file + ": "
                        + verdict.detail());
            }
            ColouringProof proof = ColouringProof.of(graphs.get(index), budget);
            Best<Integer> best = proof.best();
            System.out.printf(ROW, file.getFileName(), verdict.cost().get().value(),
                    coloursOfJGraphT(graphs.get(index)),
                    best.solution().isPresent() ? best.cost() : "-", best.proved() ? "yes" : "no",
                    String.format(Locale.ROOT, "%.2f", proof.time().toMillis() / 1000.0));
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

    private static int coloursOfJGraphT(Graph graph) {
        SimpleGraph<Integer, DefaultEdge> theirs = new SimpleGraph<>(DefaultEdge.class);
        for (int vertex = 1; vertex <= graph.vertices(); vertex++) {
            theirs.addVertex(vertex);
        }
        for (Graph.Edge edge : graph.edges()) {
            theirs.addEdge(edge.first(), edge.second());
        }
        return new SaturationDegreeColoring<>(theirs).getColoring().getNumberColors();
    }

    private static Graph read(Path file) throws IOException {
        try {
            return Graph.parse(TextDecoder.SILENT.read(file));
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }
}
