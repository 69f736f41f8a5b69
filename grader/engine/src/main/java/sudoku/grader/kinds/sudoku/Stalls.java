package sudoku.grader.kinds.sudoku;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.draw.Picture;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.logic.Candidate;
import sudoku.logic.Deduction;
import sudoku.logic.Derivation;
import sudoku.logic.LogicSolver;
import sudoku.logic.PencilMarks;
import sudoku.logic.Technique;

/** Why a solver stopped with cells left: the next deduction, and which of its rules should have made it. */
final class Stalls {
    private static final List<Skill> HIDDEN = List.of(Skill.HIDDEN_ROWS, Skill.HIDDEN_COLUMNS, Skill.HIDDEN_BOXES);

    private final Board board;
    private final Observation seen;
    private final boolean getsFurther;
    private final PencilMarks marks;

    /** Takes whether the solver places more digits when it is run again on this board. */
    Stalls(Board board, Observation seen, boolean getsFurther) {
        this.board = board;
        this.seen = seen;
        this.getsFurther = getsFurther;
        marks = PencilMarks.of(board.copy());
    }

    Finding diagnose(Set<Technique> techniques) {
        // A single that the solver is known to have tells more than one that it lacks.
        return Stream.concat(seen.singles().stream(), SingleSkills.ALL.stream())
                .flatMap(single -> SingleSkills.techniqueOf(single).find(marks).stream().limit(1)
                        .map(deduction -> onSingle(single, deduction)))
                .findFirst().orElseGet(() -> beyondSingles(techniques));
    }

    private Finding onSingle(Skill single, Deduction deduction) {
        Candidate next = deduction.placement().orElseThrow();
        String step = single == Skill.NAKED ? deduction.grounds() : deduction.grounds() + ", " + next.cell();
        Finding finding;
        if (seen.approach() == Observation.Approach.NO_EVIDENCE && board.history().count() == 0) {
            finding = new Finding(SudokuMistakes.PLACES_NOTHING,
                    "It placed no digit at all. To begin with, " + step + ".");
        } else if (getsFurther || seen.approach() == Observation.Approach.STOPS_EARLY) {
            finding = new Finding(SudokuMistakes.STOPS_EARLY,
                    "Where it stopped, " + step + "; run again on its own result, it gets further.");
        } else if (seen.shows(single) || !seen.fitsAMethod()) {
            finding = new Finding(SudokuMistakes.MISSES_A_STEP, "Where it stopped, " + step
                    + (seen.shows(single) ? "; your solver finds these on other boards." : "."));
        } else {
            finding = onMissing(single, "Where it stopped, " + step);
        }
        List<Cell> pencilled = deduction.units().isEmpty() ? List.of(next.cell())
                : deduction.units().get(0).cells();
        return finding.showing(Figures.of(Picture.of(board).shade(deduction.units()).pencil(pencilled, marks::at)
                .circle(next.cell(), next.digit()).ring(next.cell())));
    }

    private Finding onMissing(Skill single, String step) {
        if (single == Skill.NAKED) {
            return new Finding(SudokuMistakes.MISSES_NAKED_SINGLES, step + ".");
        }
        List<String> found = HIDDEN.stream().filter(seen::shows).map(Stalls::unitsOf).toList();
        if (found.isEmpty()) {
            return new Finding(SudokuMistakes.MISSES_HIDDEN_SINGLES, step + "; your solver never looks for these.");
        }
        Mistake mistake = single == Skill.HIDDEN_ROWS ? SudokuMistakes.MISSES_HIDDEN_IN_ROWS
                : single == Skill.HIDDEN_COLUMNS ? SudokuMistakes.MISSES_HIDDEN_IN_COLUMNS
                : SudokuMistakes.MISSES_HIDDEN_IN_BOXES;
        return new Finding(mistake, step + "; your solver finds these in "
                + String.join(" and ", found) + ", never in " + unitsOf(single) + ".");
    }

    /** Shows the last crossing-out before the next digit, since the solver may well have made the earlier ones. */
    private Finding beyondSingles(Set<Technique> techniques) {
        Derivation logic = new LogicSolver(techniques).run(board.copy());
        int firstSingle = logic.deductions().stream().map(deduction -> deduction.technique().isSingle()).toList()
                .indexOf(true);
        if (firstSingle < 1) {
            return new Finding(SudokuMistakes.NEEDS_SEARCH,
                    "It got as far as logic goes, with " + board.emptyCells().size() + " cells left.")
                    .showing(Figures.of(marks.picture()));
        }
        Deduction key = logic.deductions().get(firstSingle - 1);
        Optional<String> earlier = Optional.of(firstSingle - 1).filter(count -> count > 0)
                .map(count -> " The picture is after " + count + (count == 1 ? " earlier step." : " earlier steps."));
        Mistake mistake =
                seen.shows(Skill.BEYOND_SINGLES) ? SudokuMistakes.MISSES_A_STEP : SudokuMistakes.NEEDS_A_TECHNIQUE;
        return new Finding(mistake, "No single is left where it stopped. " + key + earlier.orElse(""))
                .showing(Figures.of(key.pictureOn(logic.before(firstSingle - 1)).caption("")));
    }

    private static String unitsOf(Skill hiddenSingle) {
        return hiddenSingle == Skill.HIDDEN_ROWS ? "rows" : hiddenSingle == Skill.HIDDEN_COLUMNS ? "columns" : "boxes";
    }
}
