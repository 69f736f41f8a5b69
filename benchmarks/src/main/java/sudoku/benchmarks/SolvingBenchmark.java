package sudoku.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import sudoku.Board;
import sudoku.fast.FastSolver;
import sudoku.fast.Solutions;

/** One operation takes the next puzzle from its line of text to a proof that it has exactly one solution. */
@State(Scope.Thread)
public class SolvingBenchmark {
    private final FastSolver solver = new FastSolver();

    @Param("")
    private String file;

    private String[] puzzles;
    private int next;

    /** JMH makes the instance. */
    public SolvingBenchmark() {
    }

    /** Reads a file with a puzzle a line. */
    @Setup
    public void readPuzzles() throws IOException {
        puzzles = Files.readAllLines(Path.of(file)).toArray(String[]::new);
    }

    /** The kit's solver, which also writes the solution out. */
    @Benchmark
    public Solutions fast() {
        Solutions solutions = solver.solutions(nextPuzzle(), 2);
        requireOne(solutions.count());
        return solutions;
    }

    /** Choco, with the building of its model. */
    @Benchmark
    public void choco() {
        requireOne(ChocoModel.count(Board.parse(nextPuzzle()), 2));
    }

    private String nextPuzzle() {
        next = (next + 1) % puzzles.length;
        return puzzles[next];
    }

    private void requireOne(long solutions) {
        if (solutions != 1) {
            throw new IllegalStateException(puzzles[next] + " does not have exactly one solution.");
        }
    }
}
