package sudoku.grader.kinds.sudoku.mistakes;

import java.util.List;
import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.Move;
import sudoku.Unit;
import sudoku.draw.Picture;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.logic.LogicSolver;
import sudoku.methods.CellDomains;

/**
 * Where a solver that left wrong digits went astray, and why that move was wrong.
 *
 * @param end the board as the solver left it
 * @param standing the moves whose digits are on that board
 */
record WrongDigits(Board end, List<Move> standing, Board solution) {
    Finding diagnose() {
        List<Move> wrong = standing.stream().filter(move -> move.digit() != solution.digitAt(move.cell())).toList();
        return wrong.get(0).byFill() ? onFill(wrong) : onMove(wrong.get(0));
    }

    private Finding onMove(Move move) {
        Board before = boardBefore(move);
        Board after = before.copy();
        after.place(move.cell(), move.digit());
        String reason = move.reason().isEmpty() ? "" : " (\"" + move.reason() + "\")";
        String astray =
                "It went astray at move " + move.number() + ", " + move.cell() + " = " + move.digit() + reason + ": ";
        for (Unit unit : before.unitsOf(move.cell())) {
            for (Cell peer : unit.cells()) {
                if (!peer.equals(move.cell()) && before.digitAt(peer) == move.digit()) {
                    String text = astray + unit + " already had " + move.digit() + " at " + peer + ".";
                    return new Finding(forgottenRule().orElse(SudokuMistakes.USES_OLD_CANDIDATES), text)
                            .showing(Figures.of(Picture.of(after).shade(unit).ring(move.cell(), peer)));
                }
            }
        }
        String text = astray + "the cell could still be any of " + CellDomains.candidates(before, move.cell()) + ". "
                + whyItFails(after) + onAnyClash();
        return new Finding(forgottenRule().orElse(SudokuMistakes.UNFOUNDED_DIGIT), text)
                .showing(Figures.of(Picture.of(after).ring(move.cell())));
    }

    private Finding onFill(List<Move> wrong) {
        List<Cell> cells = wrong.stream().map(Move::cell).toList();
        String text = "It filled in " + cells.size() + " wrong " + (cells.size() == 1 ? "digit" : "digits")
                + ", marked here. They came all at once, so we cannot tell which was first." + onAnyClash();
        return new Finding(forgottenRule().orElse(SudokuMistakes.UNFOUNDED_DIGIT), text)
                .showing(Figures.of(Picture.of(end).ring(cells)));
    }

    private Board boardBefore(Move move) {
        Board board = end.copy();
        for (Move other : standing) {
            if (other.number() >= move.number()) {
                board.erase(other.cell());
            }
        }
        return board;
    }

    private static String whyItFails(Board board) {
        return new LogicSolver().run(board.copy()).contradiction()
                .map(found -> "With that one, it follows that " + found + ".").orElse("That one leads to no solution.");
    }

    private String onAnyClash() {
        return Clash.find(end).map(clash -> " On the board that it left, " + clash + ".").orElse("");
    }

    /** If the board has repeats in just one kind of unit, the solver forgets the rule of that kind. */
    private Optional<Mistake> forgottenRule() {
        List<Unit.Kind> broken = end.units().stream().filter(this::hasARepeat).map(Unit::kind).distinct().toList();
        if (broken.size() != 1) {
            return Optional.empty();
        }
        return Optional.of(switch (broken.get(0)) {
            case ROW -> SudokuMistakes.IGNORES_ROWS;
            case COLUMN -> SudokuMistakes.IGNORES_COLUMNS;
            case BOX -> SudokuMistakes.IGNORES_BOXES;
        });
    }

    private boolean hasARepeat(Unit unit) {
        long filled = unit.cells().stream().filter(cell -> !end.isEmpty(cell)).count();
        return end.digitsIn(unit).size() < filled;
    }
}
