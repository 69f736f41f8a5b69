package sudoku.benchmarks;

import csp.algorithms.Best;
import csp.problems.Graph;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "optimising", description = "Time for branch and bound to prove how few colours each graph needs.")
final class OptimisingCommand implements Callable<Integer> {
    private static final String ROW = "%-16s %8s %6s %7s %6s %12s %8s%n";

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Graphs in the DIMACS form.")
    private List<Path> files;

    @Option(names = "--budget", paramLabel = "N", defaultValue = "40000000",
            description = "The most assignments and checks for one graph. Default: ${DEFAULT-VALUE}.")
    private long budget;

    @Override
    public Integer call() throws IOException {
        System.out.printf(ROW, "graph", "vertices", "clique", "colours", "proved", "work", "seconds");
        for (Path file : files) {
            Graph graph = read(file);
            ColouringProof proof = ColouringProof.of(graph, budget);
            Best<Integer> best = proof.best();
            System.out.printf(ROW, file.getFileName(), graph.vertices(), proof.clique(),
                    best.solution().isPresent() ? best.cost() : "-", best.proved() ? "yes" : "no",
                    String.format(Locale.ROOT, "%,d", best.work().total()),
                    String.format(Locale.ROOT, "%.2f", proof.time().toMillis() / 1000.0));
        }
        return 0;
    }

    private static Graph read(Path file) throws IOException {
        try {
            // A comment may be in any encoding, and this one reads every byte.
            return Graph.parse(Files.readString(file, StandardCharsets.ISO_8859_1));
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }
}
