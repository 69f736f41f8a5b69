package sudoku.logic;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudoku.Board;
import sudoku.draw.Picture;
import sudoku.methods.Contradiction;
import sudoku.methods.Ending;

/**
 * A {@link LogicSolver}'s account of what it did.
 *
 * @param start the marks before the first deduction, on a board of their own
 * @param end the marks after the last, on the board that the solver was given
 * @param deductions in the order in which they were made
 */
public record Derivation(PencilMarks start, PencilMarks end, List<Deduction> deductions,
        Optional<Contradiction> contradiction) {
    public Derivation {
        deductions = List.copyOf(deductions);
    }

    /** The board, as the solver left it. */
    public Board board() {
        return end.board();
    }

    /** Solved, stuck or in a contradiction. */
    public Ending ending() {
        if (contradiction.isPresent()) {
            return Ending.CONTRADICTION;
        }
        return board().isFull() ? Ending.SOLVED : Ending.STUCK;
    }

    /** Whether the board was solved. */
    public boolean isSolved() {
        return ending() == Ending.SOLVED;
    }

    /** The hardest technique that was used. The solver used it only when all its easier ones were stuck. */
    public Optional<Technique> hardest() {
        return deductions.stream().map(Deduction::technique).max(Comparator.naturalOrder());
    }

    /** The marks as they stood before the deduction with this index. */
    public PencilMarks before(int index) {
        PencilMarks marks = start.copy();
        deductions.subList(0, index).forEach(deduction -> deduction.applyTo(marks));
        return marks;
    }

    /** The first use of the technique, as a picture. It is an error if there was none. */
    public Picture pictureOf(Technique technique) {
        int index = deductions.stream().map(Deduction::technique).toList().indexOf(technique);
        if (index < 0) {
            throw new IllegalArgumentException("No " + technique + " was used on this board.");
        }
        return deductions.get(index).pictureOn(before(index));
    }

    /** How it ended, as a sentence. */
    @Override
    public String toString() {
        return switch (ending()) {
            case CONTRADICTION -> "No solution: " + contradiction.orElseThrow() + ".";
            case SOLVED -> hardest().map(technique -> "Solved; hardest technique: " + technique + ".")
                    .orElse("Solved at once.");
            default -> "Stuck, with " + board().emptyCells().size() + " cells left.";
        };
    }
}
