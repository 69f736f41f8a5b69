/**
 * Problems that are ready to solve. Each is an ordinary {@link csp.Problem}, to which more constraints can be added.
 */
package csp.problems;
