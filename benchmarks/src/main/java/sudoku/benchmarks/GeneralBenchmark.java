package sudoku.benchmarks;

import aima.core.search.csp.ImprovedBacktrackingStrategy;
import csp.algorithms.Inference;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import sudoku.Board;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.PuzzleReader;

/** One operation is a whole job for a {@link GeneralSolver}, with the building of its models. */
@State(Scope.Thread)
public class GeneralBenchmark {
    private static final long SOLUTIONS_OF_TEN_QUEENS = 724;

    @Param("")
    private String file;

    @Param("")
    private String contestant;

    @Param("false")
    private boolean mac;

    private GeneralSolver solver;
    private List<String> puzzles;

    /** JMH makes the instance. */
    public GeneralBenchmark() {
    }

    /** Chooses the solver, and reads the puzzles. */
    @Setup
    public void setUp() throws IOException {
        solver = switch (contestant) {
            case "csp" -> new GeneralSolver.Ours(mac ? Inference.mac() : Inference.forwardChecking());
            case "aima-core" -> new AimaSolver(mac ? ImprovedBacktrackingStrategy.Inference.AC3
                    : ImprovedBacktrackingStrategy.Inference.FORWARD_CHECKING);
            default -> new ChocoSolver();
        };
        try (InputStream input = Files.newInputStream(Path.of(file))) {
            puzzles = new PuzzleReader(input, file).readAll().stream().map(Puzzle::givens).toList();
        }
    }

    /** Counts the ways to place ten queens. */
    @Benchmark
    public void queens() {
        require(solver.countQueens(10) == SOLUTIONS_OF_TEN_QUEENS);
    }

    /** Solves each of the puzzles. */
    @Benchmark
    public void sudoku() {
        require(puzzles.stream().map(solver::solve).map(Board::parse).allMatch(Board::isSolved));
    }

    private void require(boolean right) {
        if (!right) {
            throw new IllegalStateException(contestant + " gave a wrong answer.");
        }
    }
}
