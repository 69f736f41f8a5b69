/**
 * The textbook's algorithms for any {@link csp.Problem}.
 *
 * <p>{@link csp.algorithms.ArcConsistency} only strikes values out. {@link csp.algorithms.Backtracker} searches, with a
 * slot for each of its three decisions. {@link csp.algorithms.BranchAndBound} makes that search find the cheapest
 * solution. {@link csp.algorithms.MinConflicts} and {@link csp.algorithms.TabuSearch} repair.
 * {@link csp.algorithms.TreeSolver} and {@link csp.algorithms.CutsetConditioning} use the shape of the constraint
 * graph.
 */
package csp.algorithms;
