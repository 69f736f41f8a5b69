package sudoku.grader.kinds.sudoku.mistakes;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sudoku.Board;
import sudoku.Cell;
import sudoku.draw.Picture;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.grader.kinds.sudoku.method.Observation;
import sudoku.grader.kinds.sudoku.method.SingleSkills;
import sudoku.grader.kinds.sudoku.method.Skill;
import sudoku.grader.kinds.sudoku.method.WatchedBoard;
import sudoku.grader.kinds.sudoku.puzzles.SudokuCase;
import sudoku.logic.Candidate;
import sudoku.logic.Deduction;
import sudoku.logic.Derivation;
import sudoku.logic.LogicSolver;
import sudoku.logic.PencilMarks;
import sudoku.logic.Technique;

/**
 * Why a solver stopped with cells left: the next deduction, and which of its rules should have made it.
 *
 * @param techniques those that the puzzle is meant to be solved with
 * @param getsFurther whether the solver places more digits when it is run again on this board
 */
record StalledBoard(Board board, Set<Technique> techniques, Observation seen, boolean getsFurther) {
    private static final List<Skill> HIDDEN = List.of(Skill.HIDDEN_ROWS, Skill.HIDDEN_COLUMNS, Skill.HIDDEN_BOXES);

    /** The board that the solver left. */
    static StalledBoard of(WatchedBoard watched, Observation seen) {
        return new StalledBoard(watched.board(), watched.puzzle().techniques(), seen, watched.getsFurther());
    }

    /** A board that the solver's rules lead to, though it did not write it down. */
    static StalledBoard at(Board board, SudokuCase puzzle, Observation seen) {
        return new StalledBoard(board, puzzle.techniques(), seen, false);
    }

    /** The finding, which always has a figure. */
    Finding diagnose() {
        PencilMarks marks = PencilMarks.of(board.copy());
        // A single that the solver is known to have tells more than one that it lacks.
        Set<Skill> singles = new LinkedHashSet<>(seen.singles());
        singles.addAll(SingleSkills.ALL);
        for (Skill single : singles) {
            List<Deduction> deductions = SingleSkills.techniqueOf(single).find(marks);
            if (!deductions.isEmpty()) {
                return onSingle(single, deductions.get(0)).showing(figureOf(deductions.get(0), marks));
            }
        }
        return beyondSingles(marks);
    }

    private Finding onSingle(Skill single, Deduction deduction) {
        Cell cell = deduction.placement().orElseThrow().cell();
        String step = single == Skill.NAKED ? deduction.grounds() : deduction.grounds() + ", " + cell;
        if (seen.approach() == Observation.Approach.NO_EVIDENCE && board.history().count() == 0) {
            return new Finding(SudokuMistakes.PLACES_NOTHING,
                    "It placed no digit at all. To begin with, " + step + ".");
        }
        String missed = "Where it stopped, " + step;
        if (getsFurther || seen.approach() == Observation.Approach.STOPS_EARLY) {
            return new Finding(SudokuMistakes.STOPS_EARLY, missed + "; run again on its own result, it gets further.");
        } else if (seen.shows(single)) {
            return new Finding(SudokuMistakes.MISSES_A_STEP, missed + "; your solver finds these on other boards.");
        } else if (!seen.fitsAMethod()) {
            return new Finding(SudokuMistakes.MISSES_A_STEP, missed + ".");
        } else if (single == Skill.NAKED) {
            return new Finding(SudokuMistakes.MISSES_NAKED_SINGLES, missed + ".");
        }
        return onLackingHiddenSingle(single, missed);
    }

    private Finding onLackingHiddenSingle(Skill single, String missed) {
        List<String> foundIn = HIDDEN.stream().filter(seen::shows).map(Skill::units).toList();
        if (foundIn.isEmpty()) {
            return new Finding(SudokuMistakes.MISSES_HIDDEN_SINGLES, missed + "; your solver never looks for these.");
        }
        Mistake mistake = switch (single) {
            case HIDDEN_ROWS -> SudokuMistakes.MISSES_HIDDEN_IN_ROWS;
            case HIDDEN_COLUMNS -> SudokuMistakes.MISSES_HIDDEN_IN_COLUMNS;
            default -> SudokuMistakes.MISSES_HIDDEN_IN_BOXES;
        };
        return new Finding(mistake, missed + "; your solver finds these in " + String.join(" and ", foundIn)
                + ", never in " + single.units() + ".");
    }

    private Finding.Figure figureOf(Deduction single, PencilMarks marks) {
        Candidate next = single.placement().orElseThrow();
        List<Cell> pencilled = single.units().isEmpty() ? List.of(next.cell()) : single.units().get(0).cells();
        return Figures.of(Picture.of(board).shade(single.units()).pencil(pencilled, marks::at)
                .circle(next.cell(), next.digit()).ring(next.cell()));
    }

    /** Shows the last crossing-out before the next digit, since the solver may well have made the earlier ones. */
    private Finding beyondSingles(PencilMarks marks) {
        Derivation logic = new LogicSolver(techniques).run(board.copy());
        int earlierSteps = indexOfFirstSingle(logic.deductions()) - 1;
        if (earlierSteps < 0) {
            String text = "It got as far as logic goes, with " + board.emptyCells().size() + " cells left.";
            return new Finding(SudokuMistakes.NEEDS_SEARCH, text).showing(Figures.of(marks.picture()));
        }
        Deduction crossingOut = logic.deductions().get(earlierSteps);
        String text = "No single is left where it stopped. " + crossingOut;
        if (earlierSteps > 0) {
            text += " The picture is after " + earlierSteps + (earlierSteps == 1 ? " earlier step."
                    : " earlier steps.");
        }
        Mistake mistake =
                seen.shows(Skill.BEYOND_SINGLES) ? SudokuMistakes.MISSES_A_STEP : SudokuMistakes.NEEDS_A_TECHNIQUE;
        Picture picture = crossingOut.pictureOn(logic.before(earlierSteps)).caption("");
        return new Finding(mistake, text).showing(Figures.of(picture));
    }

    /** Gives -1 if none is a single. */
    private static int indexOfFirstSingle(List<Deduction> deductions) {
        for (int index = 0; index < deductions.size(); index++) {
            if (deductions.get(index).technique().isSingle()) {
                return index;
            }
        }
        return -1;
    }
}
