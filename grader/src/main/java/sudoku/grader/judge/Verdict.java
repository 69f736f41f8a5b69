package sudoku.grader.judge;

/**
 * The judgement of one solver on one problem. It tells nothing of a hidden puzzle but its name.
 *
 * @param credited whether it counts as solved: not if it was known by heart, nor if it was guessed against the rules
 * @param detail a short account, if it was not credited
 * @param printed the start of what the solver printed
 */
public record Verdict(String puzzle, Outcome outcome, boolean credited, double worth, boolean hidden,
        boolean compulsory, String detail, String printed) {
    /** The points earned: all of the problem's, or none. */
    public double points() {
        return credited ? worth : 0;
    }

    Verdict telling(String otherDetail, String output) {
        return new Verdict(puzzle, outcome, credited, worth, hidden, compulsory, otherDetail, output);
    }

    Verdict withoutCredit(String why) {
        return !credited ? this : new Verdict(puzzle, outcome, false, worth, hidden, compulsory, why, printed);
    }
}
