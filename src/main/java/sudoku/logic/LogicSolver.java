package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.Board;
import sudoku.Solver;
import sudoku.methods.Contradiction;

/**
 * Solves as a careful person would: always with the easiest technique that gets anywhere, and never with a guess. It
 * keeps nothing between runs, so one instance can serve any number of boards and threads.
 *
 * <pre>{@code
 * Derivation derivation = new LogicSolver(Technique.SINGLES).run(ReportPuzzles.PROBLEM_2.board());
 * derivation.deductions().forEach(System.out::println);
 * }</pre>
 */
public final class LogicSolver implements Solver {
    private final List<Technique> techniques;

    /** A solver with every technique. */
    public LogicSolver() {
        this(Technique.ALL);
    }

    /** A solver with just these. */
    public LogicSolver(Set<Technique> techniques) {
        this.techniques = techniques.stream().sorted().toList();
    }

    @Override
    public void solve(Board board) {
        run(board);
    }

    /** Takes the board as far as the techniques go, and says how. */
    public Derivation run(Board board) {
        return run(PencilMarks.of(board));
    }

    /** Carries on from these marks, and changes them and their board. */
    public Derivation run(PencilMarks marks) {
        PencilMarks start = marks.copy();
        List<Deduction> made = new ArrayList<>();
        Optional<Contradiction> contradiction = Contradiction.clashOn(marks.board()).or(marks::contradiction);
        while (contradiction.isEmpty() && advance(marks, made)) {
            contradiction = marks.contradiction();
        }
        return new Derivation(start, marks, made, contradiction);
    }

    /** Every use of the easiest technique that has one, or none if the solver is stuck. */
    public List<Deduction> easiest(PencilMarks marks) {
        for (Technique technique : techniques) {
            List<Deduction> found = technique.find(marks);
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** Places all the singles that it sees. Of anything harder it makes one, since that may bring singles again. */
    private boolean advance(PencilMarks marks, List<Deduction> made) {
        List<Deduction> found = easiest(marks);
        for (Deduction deduction : found) {
            // Of two singles that conflict, the second has lost its candidate. That shows as a contradiction.
            if (deduction.placement().map(marks::has).orElse(deduction == found.get(0))) {
                deduction.applyTo(marks);
                made.add(deduction);
            }
        }
        return !found.isEmpty();
    }
}
