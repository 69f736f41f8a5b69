package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.Board;
import sudoku.Cell;
import sudoku.draw.Drawing;
import sudoku.draw.Gallery;
import sudoku.draw.Picture;
import sudoku.fast.FastSolver;
import sudoku.methods.CellChoice;
import sudoku.methods.Contradiction;

/**
 * What to do next on a board. If logic can place a digit, the hint is the deductions that lead to one. Otherwise it
 * says which placed digit to take back, where to guess, or that there is nothing to be done.
 *
 * <pre>{@code
 * Hint hint = Hint.of(ReportPuzzles.PROBLEM_2.board());
 * hint.sentences().forEach(System.out::println);
 * }</pre>
 *
 * @param deductions those that lead to a digit, with its single last; or none
 * @param sentences one for each deduction, or else one of advice
 * @param pictures one for each sentence
 */
public record Hint(List<Deduction> deductions, List<String> sentences, List<Picture> pictures) implements Drawing {
    private static final FastSolver SOLVER = new FastSolver();

    public Hint {
        deductions = List.copyOf(deductions);
        sentences = List.copyOf(sentences);
        pictures = List.copyOf(pictures);
    }

    /** A hint for the board as it stands. It is left so. */
    public static Hint of(Board board) {
        if (board.isSolved()) {
            return advice(Picture.of(board), "The board is solved.");
        }
        if (SOLVER.count(board, 1) == 0) {
            return onDeadEnd(board);
        }
        PencilMarks start = PencilMarks.of(board.copy());
        PencilMarks marks = start.copy();
        List<Deduction> chain = new ArrayList<>();
        LogicSolver logic = new LogicSolver();
        for (List<Deduction> found = logic.easiest(marks); !found.isEmpty(); found = logic.easiest(marks)) {
            chain.add(found.get(0));
            if (found.get(0).technique().isSingle()) {
                return showing(start, withoutDetours(start, chain));
            }
            found.get(0).applyTo(marks);
        }
        return onStall(board);
    }

    private static Hint showing(PencilMarks start, List<Deduction> chain) {
        PencilMarks marks = start.copy();
        List<Picture> pictures = new ArrayList<>();
        for (Deduction deduction : chain) {
            pictures.add(deduction.pictureOn(marks));
            deduction.applyTo(marks);
        }
        return new Hint(chain, chain.stream().map(Deduction::toString).toList(), pictures);
    }

    /** Drops each deduction that the later ones can do without. */
    private static List<Deduction> withoutDetours(PencilMarks start, List<Deduction> chain) {
        List<Deduction> kept = chain;
        for (int index = chain.size() - 2; index >= 0; index--) {
            List<Deduction> shorter = new ArrayList<>(kept);
            shorter.remove(index);
            kept = foundAgain(start, shorter).orElse(kept);
        }
        return kept;
    }

    /** The same patterns, if each can be seen in turn. They may now cross out more. */
    private static Optional<List<Deduction>> foundAgain(PencilMarks start, List<Deduction> chain) {
        PencilMarks marks = start.copy();
        List<Deduction> again = new ArrayList<>();
        for (Deduction wanted : chain) {
            Optional<Deduction> seen = wanted.technique().find(marks).stream()
                    .filter(deduction -> deduction.grounds().equals(wanted.grounds()))
                    .findFirst();
            if (seen.isEmpty()) {
                return Optional.empty();
            }
            again.add(seen.get());
            seen.get().applyTo(marks);
        }
        return Optional.of(again);
    }

    private static Hint onStall(Board board) {
        PencilMarks marks = PencilMarks.of(board);
        Cell cell = CellChoice.FEWEST_CANDIDATES.pick(board);
        String why = SOLVER.count(board, 2) == 1 ? "No technique leads to a digit here."
                : "The board has several solutions, so logic cannot finish it.";
        return advice(marks.picture().ring(cell),
                why + " Assume one of " + marks.at(cell) + " at " + cell + ", and see what follows.");
    }

    /** Makes the placements again in reading order, and blames the first after which there is no solution. */
    private static Hint onDeadEnd(Board board) {
        Board trial = board.copy();
        List<Cell> placed = board.cells().stream()
                .filter(cell -> !board.isEmpty(cell) && !board.isGiven(cell))
                .collect(Collectors.toCollection(ArrayList::new));
        placed.forEach(trial::erase);
        if (SOLVER.count(trial, 1) == 0) {
            Optional<Contradiction> proof = new LogicSolver().run(trial).contradiction();
            return advice(Picture.of(board).ring(proof.map(Contradiction::cells).orElse(List.of())),
                    "The puzzle has no solution" + proof.map(found -> ": " + found).orElse("") + ".");
        }
        Cell wrong;
        do {
            wrong = placed.remove(0);
            trial.place(wrong, board.digitAt(wrong));
        } while (SOLVER.count(trial, 1) > 0);
        return advice(Picture.of(board).ring(wrong),
                "The board cannot be finished as it stands. Take back the " + board.digitAt(wrong) + " at " + wrong
                        + ".");
    }

    private static Hint advice(Picture picture, String sentence) {
        return new Hint(List.of(), List.of(sentence), List.of(picture.caption(sentence)));
    }

    @Override
    public String toSvg() {
        return new Gallery(pictures, 2).toSvg();
    }

    @Override
    public String toText() {
        return String.join("\n", sentences);
    }

    @Override
    public String toString() {
        return toText();
    }
}
