/**
 * Models of constraint satisfaction problems: variables, their domains, and constraints.
 *
 * <p>Read {@link csp.Problem} first, then {@link csp.Constraint}, and then {@link csp.State}, on which every algorithm
 * works. The algorithms themselves are in {@code csp.algorithms}. Nothing here is for more than one thread at a time.
 */
package csp;
