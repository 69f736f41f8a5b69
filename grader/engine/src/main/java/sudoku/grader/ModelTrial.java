package sudoku.grader;

import java.util.List;
import java.util.Optional;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;

/**
 * Where the model solution loses points on a problem set. Each such place may be the assignment's own fault: a test,
 * the referee or a budget that nobody can satisfy.
 *
 * @param shortfalls the names of those puzzles, tests, methods and budgets
 */
public record ModelTrial(List<String> shortfalls) {
    public ModelTrial {
        shortfalls = List.copyOf(shortfalls);
    }

    /** A sentence for the instructor, if it loses any. */
    public Optional<String> warning() {
        if (shortfalls.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("The model solution fails " + String.join(", ", shortfalls)
                + " in the grader, so perhaps nobody can pass. To see why, give it to grade, and read its staff page.");
    }

    /** A flag for work that was run, and loses points in any of the same places. */
    public List<Flag> flagsOn(Grade grade) {
        List<String> shared = grade.shortfalls().stream().filter(shortfalls::contains).toList();
        if (shared.isEmpty() || !grade.ran()) {
            return List.of();
        }
        String reason = "the model solution fails this too: " + String.join(", ", shared);
        return List.of(Flag.Kind.MAY_HAVE_COST_POINTS.because(reason));
    }
}
