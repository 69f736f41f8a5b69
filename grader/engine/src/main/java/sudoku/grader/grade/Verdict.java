package sudoku.grader.grade;

import java.util.Optional;
import java.util.OptionalLong;
import sudoku.runtime.child.Outcome;

/**
 * One problem's line of a score: how the program did, and whether that earns the points. Its words tell nothing of a
 * hidden puzzle but its name.
 *
 * @param credited whether it counts as solved: not if it was known by heart, nor if it was guessed against the rules
 * @param detail a short account, if it was not credited or has a cost
 * @param printed the start of what the program printed
 * @param work the steps that it took, if they are counted, and it returned or took them all
 * @param cost that of its answer, if that is valid and answers have costs
 */
public record Verdict(ProblemFacts problem, Outcome outcome, boolean credited, String detail, String printed,
        OptionalLong work, Optional<Cost> cost) {
    /** As much of a problem as a grade keeps. It leaves out the puzzle itself, which may be hidden. */
    public record ProblemFacts(String name, double worth, boolean hidden, boolean compulsory) { }

    /** The problem's name. */
    public String puzzle() {
        return problem.name();
    }

    /** The points that the problem can earn. */
    public double worth() {
        return problem.worth();
    }

    /** Whether the problem is one that students do not have. */
    public boolean hidden() {
        return problem.hidden();
    }

    /** Whether every student must solve the problem. */
    public boolean compulsory() {
        return problem.compulsory();
    }

    /** The points earned: all of the problem's or none, unless its answer has a cost. */
    public double points() {
        if (!credited) {
            return 0;
        }
        return cost.isPresent() ? worth() * cost.get().share() : worth();
    }

    /** Whether it counts as solved, and no lower cost would earn more. */
    public boolean isFull() {
        return credited && (cost.isEmpty() || cost.get().reachesEveryTarget());
    }

    /** This verdict, but earning nothing, for this reason. */
    public Verdict withoutCredit(String why) {
        return credited ? new Verdict(problem, outcome, false, why, printed, work, cost) : this;
    }
}
