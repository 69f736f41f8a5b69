package sudoku.grader.kinds.sudoku.mistakes;

import java.util.List;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Mistake.Category;
import sudoku.grader.grade.Mistakes;
import sudoku.internal.Misuse;
import sudoku.runtime.child.Fault;

/** The mistakes that the grader can name in a Sudoku solver. */
public final class SudokuMistakes {
    public static final Mistake GUESSES = new Mistake(Category.NOT_ALLOWED, "Guesses where that is not allowed",
            "When no rule applies, return, and leave the remaining cells empty.");
    public static final Mistake KNOWN_BY_HEART = new Mistake(Category.NOT_ALLOWED,
            "Solves the set puzzles, but not copies of them",
            "Work the answer out from the board that you are given.");
    public static final Mistake COUNTS_FROM_ZERO = new Mistake(Category.CRASH, "Counts cells from 0",
            "Cells count from 1, and arrays from 0: new Cell(row + 1, column + 1).");
    public static final Mistake OFF_THE_EDGE = new Mistake(Category.CRASH, "Runs off the end of an array or the board",
            "Digits and cells run from 1 to the size, and an array of that length from 0 to one less.");
    public static final Mistake CHANGES_A_GIVEN = new Mistake(Category.CRASH, "Changes a given",
            "Work only on board.emptyCells(), or ask board.isEmpty(cell) first.");
    public static final Mistake ENDLESS_RECURSION = Mistakes.ENDLESS_RECURSION.withAdvice(
            "Each call must fill at least one more cell, and a full board must return at once.");
    public static final Mistake READS_INPUT = Mistakes.READS_INPUT.withAdvice(
            "Nobody types during grading. The puzzle is the board that solve is given.");
    public static final Mistake OUT_OF_MEMORY = Mistakes.OUT_OF_MEMORY.withAdvice(
            "Look for a collection that only grows. A search needs only the boards on its current path.");
    public static final Mistake IGNORES_ROWS = new Mistake(Category.FORGETS_A_RULE,
            "Breaks the rule of rows",
            "Check that the digits of a cell's row are crossed out too.").asConsequence();
    public static final Mistake IGNORES_COLUMNS = new Mistake(Category.FORGETS_A_RULE,
            "Breaks the rule of columns",
            "Check that the digits of a cell's column are crossed out too.").asConsequence();
    public static final Mistake IGNORES_BOXES = new Mistake(Category.FORGETS_A_RULE,
            "Breaks the rule of boxes",
            "Check how you find a cell's box. Counting from 0, its first row is row / 3 * 3.").asConsequence();
    public static final Mistake USES_OLD_CANDIDATES = new Mistake(Category.FORGETS_A_RULE,
            "Places a digit that a peer already has",
            "After each placement, cross the digit out of the cell's peers before you use their candidates.")
            .asConsequence();
    public static final Mistake UNFOUNDED_DIGIT = new Mistake(Category.WRONG_ANSWER,
            "Places a digit that does not follow",
            "Place a digit only when it is forced. If it was a guess, erase it and all that followed when it fails.")
            .asConsequence();
    public static final Mistake ASSUMES_NINE = new Mistake(Category.WRONG_ANSWER, "Works only on 9×9 boards",
            "Look for a 9, 3 or 81 that should follow from board.size().");
    public static final Mistake STOPS_AT_NINE = new Mistake(Category.WRONG_ANSWER, "Works only up to 9×9",
            "Look for a 9, 10 or 27 that should follow from board.size().");
    public static final Mistake LOOPS_BEFORE_MOVING = new Mistake(Category.ENDLESS,
            "Loops for ever before its first move",
            "Find the loop around that line, and check that each turn of it brings its end nearer.");
    public static final Mistake ENDLESS_SEARCH = new Mistake(Category.ENDLESS, "Its search never ends",
            "Each step of a search must fill a cell or narrow a domain, on the board that the next step is given.");
    public static final Mistake UNDOES_THE_SOLUTION = new Mistake(Category.ENDLESS,
            "Takes back the solution that it found",
            "Once a call has filled the board, return at once from all the calls above it, and erase nothing.");
    public static final Mistake GOES_ON_AFTER_FAILURE = new Mistake(Category.ENDLESS,
            "Goes on to another cell after all of one cell's digits have failed",
            "If no digit fits one cell, no other cell can help. Return false right after the loop over its digits.");
    public static final Mistake LOOPS_WHEN_SOLVED = new Mistake(Category.ENDLESS,
            "Keeps looping when the board is solved",
            "Check the condition that should end that loop.");
    public static final Mistake LOOPS_WHEN_STUCK = new Mistake(Category.ENDLESS, "Keeps looping when it is stuck",
            "A board may never fill, so the loop must end after a pass that changes nothing. If it is written to, look"
                    + " for a rule that reports a change when it made none.").asConsequence();
    public static final Mistake TOO_SLOW = Mistakes.TOO_SLOW.withAdvice(
            "Replay it, or count its guesses, to see where the time goes.");
    public static final Mistake NO_COUNTER = new Mistake(Category.SECOND_JOB, "Has no way to count solutions",
            "Let your solver implement SolutionCounter too.");
    public static final Mistake WRONG_COUNT = new Mistake(Category.SECOND_JOB, "Miscounts solutions",
            "Try it on small boards that you can count by hand: a full one, a contradictory one, and one with more"
                    + " solutions than the limit.");
    public static final Mistake DOES_NOT_SEARCH = new Mistake(Category.LACKS_A_BASIC_STEP,
            "Does not search",
            "These puzzles need one: assume a digit, go on, and retract it on a contradiction. See lesson 5.");
    public static final Mistake PLACES_NOTHING = new Mistake(Category.LACKS_A_BASIC_STEP,
            "Leaves the board as it was",
            "Write your digits on the board that solve is given, not only in a copy or an array. See whether your"
                    + " code gets as far as board.place or board.fill.");
    public static final Mistake STOPS_EARLY = new Mistake(Category.LACKS_A_BASIC_STEP,
            "Stops while its rules still apply",
            "One digit makes the next possible. Repeat all your rules until a whole pass changes nothing.");
    public static final Mistake MISSES_NAKED_SINGLES = new Mistake(Category.LACKS_A_BASIC_STEP,
            "Misses naked singles",
            "A cell that has one candidate left must take it. See lesson 2.");
    public static final Mistake MISSES_HIDDEN_SINGLES = new Mistake(Category.UNFINISHED, "Has no hidden singles",
            "Also ask, for each unit and each digit that it lacks, how many cells can take it. See lesson 4.");
    public static final Mistake MISSES_HIDDEN_IN_ROWS = new Mistake(Category.UNFINISHED,
            "Misses hidden singles in rows",
            "board.units() has the rows, columns and boxes alike.");
    public static final Mistake MISSES_HIDDEN_IN_COLUMNS = new Mistake(Category.UNFINISHED,
            "Misses hidden singles in columns",
            "board.units() has the rows, columns and boxes alike.");
    public static final Mistake MISSES_HIDDEN_IN_BOXES = new Mistake(Category.UNFINISHED,
            "Misses hidden singles in boxes",
            "board.units() has the rows, columns and boxes alike.");
    public static final Mistake NEEDS_A_TECHNIQUE = new Mistake(Category.NEEDS_A_STRONGER_METHOD,
            "Stops where singles do",
            "This puzzle needs the rule named here, and what that crosses out must reach the singles. See lesson 7.")
            .asConsequence();
    public static final Mistake NEEDS_SEARCH = new Mistake(Category.NEEDS_A_STRONGER_METHOD,
            "Stops where logic does",
            "Assume a digit, go on, and retract it on a contradiction. See lesson 5.");
    public static final Mistake GIVES_UP = new Mistake(Category.UNFINISHED, "Its search gives up",
            "Somewhere it skips a right digit, or takes one back. Replay it to see where.");
    public static final Mistake MISSES_A_STEP = new Mistake(Category.SYMPTOM, "Misses a step",
            "We cannot tell why. Work out which of your rules should find such a step.");
    public static final Mistake CLAIMS_TOO_LITTLE = new Mistake(Category.METHOD, "Does more than it claims",
            "Add the idea to @Uses. Logic beyond singles has no idea of its own, so with that, leave @Uses out.");
    public static final Mistake CLAIMS_TOO_MUCH = new Mistake(Category.METHOD, "Does less than it claims",
            "Either that part has a slip, or @Uses should not list it.");

    private SudokuMistakes() {
    }

    /** The Sudoku solver's own form of a mistake that any program can make, going by what it threw. */
    static Mistake inPlaceOf(Mistake general, Fault fault) {
        if (general.equals(Mistakes.CRASHES) && fault.wasCausedBy(Misuse.CountingFromZero.class)) {
            return COUNTS_FROM_ZERO;
        } else if (general.equals(Mistakes.CRASHES) && fault.wasCausedBy(Misuse.ChangingAGiven.class)) {
            return CHANGES_A_GIVEN;
        } else if (general.equals(Mistakes.OFF_THE_EDGE) || fault.wasCausedBy(Misuse.OffTheBoard.class)) {
            return OFF_THE_EDGE;
        }
        for (Mistake own : List.of(ENDLESS_RECURSION, READS_INPUT, OUT_OF_MEMORY, TOO_SLOW)) {
            if (own.title().equals(general.title())) {
                return own;
            }
        }
        return general;
    }
}
