package sudoku.grader.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sudoku.grader.assignment.Limits;
import sudoku.grader.compile.Program;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.run.child.Attempt;
import sudoku.grader.run.child.Job;
import sudoku.puzzles.Puzzle;

/** Runs programs in child JVMs. Several threads may share one runner. */
public final class Runner implements AutoCloseable {
    private final Path classPath = ChildClassPath.create();
    private final Limits limits;

    /** A runner that holds each solver to these limits. */
    public Runner(Limits limits) {
        this.limits = limits;
    }

    /** One attempt for each puzzle, in order. A failure on one puzzle costs only that puzzle. */
    public List<Attempt> run(Program program, List<Puzzle> puzzles) {
        Job job = new Job(program.classFiles(), program.solver(), limits.cpuTime(), limits.wallTime());
        List<Attempt> attempts = new ArrayList<>();
        while (attempts.size() < puzzles.size()) {
            try (Child child = Child.start(classPath, limits.memoryMb(), job)) {
                while (attempts.size() < puzzles.size() && child.isFit()) {
                    attempts.add(child.attempt(puzzles.get(attempts.size())));
                }
            }
        }
        return attempts;
    }

    @Override
    public void close() {
        try {
            Files.deleteIfExists(classPath);
        } catch (IOException e) {
            throw new GraderFault("Cannot delete a temporary file", e);
        }
    }
}
