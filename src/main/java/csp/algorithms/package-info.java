/**
 * The textbook's algorithms for any {@link csp.Problem}.
 *
 * <p>{@link csp.algorithms.ArcConsistency} only strikes values out. {@link csp.algorithms.Backtracker} searches, with a
 * slot for each of its three decisions. {@link csp.algorithms.MinConflicts} repairs. {@link csp.algorithms.TreeSolver}
 * and {@link csp.algorithms.CutsetConditioning} use the shape of the constraint graph.
 */
package csp.algorithms;
