package csp;

import java.util.Locale;
import java.util.concurrent.CancellationException;

/**
 * What a run has cost so far. Unlike its time, this is the same on any machine.
 *
 * <p>A <em>check</em> is one test of a constraint. All-different, sums and tables reason in their own ways, and count a
 * check for each value or row that they look at.
 */
public final class Work {
    /** A budget that no run uses up. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final long budget;
    private long assignments;
    private long checks;

    Work(long budget) {
        if (budget < 0) {
            throw new IllegalArgumentException("A budget cannot be negative, as " + budget + " is.");
        }
        this.budget = budget;
    }

    /** How often a variable has been given a value. */
    public long assignments() {
        return assignments;
    }

    /** How many checks have been made. */
    public long checks() {
        return checks;
    }

    /** The assignments and checks together, which is what a budget limits. */
    public long total() {
        return assignments + checks;
    }

    @Override
    public String toString() {
        return counted(assignments, "assignment") + " and " + counted(checks, "check");
    }

    void countAssignment() {
        stopIfDue();
        assignments++;
    }

    /** Counts one check. A constraint that reasons in its own way calls this, so that it too can be stopped. */
    public void countCheck() {
        stopIfDue();
        checks++;
    }

    private void stopIfDue() {
        if (total() == budget) {
            throw new OutOfBudgetException("The budget is used up, after " + this + ".");
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The run was interrupted.");
        }
    }

    private static String counted(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
