package csp.problems;

import csp.Constraint;
import csp.Domain;
import csp.Problem;
import csp.Variable;

/**
 * Place n queens on an n×n board so that none attacks another. Each column has a variable, Q1 to Qn, whose value is the
 * row of its queen, from 1 at the top.
 */
public final class Queens extends Problem<Integer> {
    private static final int MOST_QUEENS = 2_000;

    private Queens(int n) {
        if (n < 1 || n > MOST_QUEENS) {
            throw new IllegalArgumentException("There can be 1 to " + MOST_QUEENS + " queens, and not " + n + ".");
        }
        Domain<Integer> rows = Domain.range(1, n);
        for (int column = 1; column <= n; column++) {
            variable("Q" + column, rows);
        }
    }

    /** The model with a binary constraint on each pair of queens. */
    public static Queens pairwise(int n) {
        Queens queens = new Queens(n);
        for (Variable left : queens.variables()) {
            for (Variable right : queens.variables().subList(left.index() + 1, n)) {
                int apart = right.index() - left.index();
                queens.require(Constraint.of(left + " does not attack " + right, left, right,
                        (a, b) -> !a.equals(b) && Math.abs(a - b) != apart));
            }
        }
        return queens;
    }

    /** The model with just three constraints: rows, rising diagonals and falling diagonals are each all different. */
    public static Queens allDifferent(int n) {
        Queens queens = new Queens(n);
        queens.require(Constraint.allDifferent(queens.variables()));
        queens.require(Constraint.allDifferent(queens.variables(), (queen, row) -> row + queen.index()));
        queens.require(Constraint.allDifferent(queens.variables(), (queen, row) -> row - queen.index()));
        return queens;
    }
}
