package sudoku.grader.kinds.sudoku;

import java.util.List;
import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.DigitSet;
import sudoku.Move;
import sudoku.Unit;
import sudoku.draw.Picture;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.logic.LogicSolver;
import sudoku.methods.CellDomains;

/** Where a solver that left wrong digits went astray, and why that move was wrong. */
final class WrongDigits {
    private final Board end;
    private final List<Move> standing;
    private final List<Move> wrong;

    /** Takes the board as the solver left it, the moves that stand on it, and the solution. */
    WrongDigits(Board end, List<Move> standing, Board solution) {
        this.end = end;
        this.standing = standing;
        wrong = standing.stream().filter(move -> move.digit() != solution.digitAt(move.cell())).toList();
    }

    Finding diagnose() {
        Move first = wrong.get(0);
        if (first.byFill()) {
            return onFill();
        }
        Board before = end.copy();
        standing.stream().filter(move -> move.number() >= first.number()).forEach(move -> before.erase(move.cell()));
        Board after = before.copy();
        after.place(first.cell(), first.digit());
        String move = "It went astray at move " + first.number() + ", " + first.cell() + " = " + first.digit()
                + (first.reason().isEmpty() ? "" : " (\"" + first.reason() + "\")") + ": ";
        Optional<Unit> clash = clashAt(after, first.cell());
        if (clash.isPresent()) {
            Cell holder = holderOf(before, clash.get(), first.digit());
            return new Finding(ignoredKind().orElse(SudokuMistakes.USES_OLD_CANDIDATES),
                    move + clash.get() + " already had " + first.digit() + " at " + holder + ".")
                    .showing(Figures.of(Picture.of(after).shade(clash.get()).ring(first.cell(), holder)));
        }
        DigitSet candidates = CellDomains.candidates(before, first.cell());
        String proof = new LogicSolver().run(after.copy()).contradiction()
                .map(found -> "With that one, it follows that " + found + ".").orElse("That one leads to no solution.");
        return new Finding(ignoredKind().orElse(SudokuMistakes.UNFOUNDED_DIGIT),
                move + "the cell could still be any of " + candidates + ". " + proof + brokenRule())
                .showing(Figures.of(Picture.of(after).ring(first.cell())));
    }

    private Finding onFill() {
        List<Cell> cells = wrong.stream().map(Move::cell).toList();
        return new Finding(ignoredKind().orElse(SudokuMistakes.UNFOUNDED_DIGIT),
                "It filled in " + cells.size() + " wrong " + (cells.size() == 1 ? "digit" : "digits")
                        + ", marked here. They came all at once, so we cannot tell which was first." + brokenRule())
                .showing(Figures.of(Picture.of(end).ring(cells)));
    }

    private String brokenRule() {
        return Clash.find(end).map(clash -> " On the board that it left, " + clash + ".").orElse("");
    }

    /** The one kind of unit in which the board has repeats, if the other two have none. */
    private Optional<Mistake> ignoredKind() {
        List<Unit.Kind> broken = end.units().stream()
                .filter(unit -> end.digitsIn(unit).size() < unit.cells().stream().filter(cell -> !end.isEmpty(cell))
                        .count())
                .map(Unit::kind).distinct().toList();
        return broken.size() != 1 ? Optional.empty() : Optional.of(switch (broken.get(0)) {
            case ROW -> SudokuMistakes.IGNORES_ROWS;
            case COLUMN -> SudokuMistakes.IGNORES_COLUMNS;
            case BOX -> SudokuMistakes.IGNORES_BOXES;
        });
    }

    private static Optional<Unit> clashAt(Board board, Cell cell) {
        return board.unitsOf(cell).stream().filter(unit -> unit.cells().stream()
                .anyMatch(other -> !other.equals(cell) && board.digitAt(other) == board.digitAt(cell))).findFirst();
    }

    private static Cell holderOf(Board board, Unit unit, int digit) {
        return unit.cells().stream().filter(cell -> board.digitAt(cell) == digit).findFirst().orElseThrow();
    }
}
