package sudoku.grader.grade;

import java.util.OptionalLong;
import sudoku.runtime.child.Outcome;

/**
 * How one program did on one problem. Its words tell nothing of a hidden puzzle but its name.
 *
 * @param credited whether it counts as solved: not if it was known by heart, nor if it was guessed against the rules
 * @param detail a short account, if it was not credited
 * @param printed the start of what the program printed
 * @param work the steps that it took, if they are counted and it returned
 */
public record Verdict(String puzzle, Outcome outcome, boolean credited, double worth, boolean hidden,
        boolean compulsory, String detail, String printed, OptionalLong work) {
    /** The points earned: all of the problem's, or none. */
    public double points() {
        return credited ? worth : 0;
    }

    /** This verdict, but earning nothing, for this reason. */
    public Verdict withoutCredit(String why) {
        return !credited ? this : new Verdict(puzzle, outcome, false, worth, hidden, compulsory, why, printed, work);
    }
}
