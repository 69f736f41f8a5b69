/**
 * What runs in the child JVM: the messages that it exchanges with the grader, the limits that it keeps, and what
 * student code calls in place of the JDK's clock, chance and exit. Start reading at
 * {@link sudoku.runtime.child.ChildMain}. These classes use only the JDK and JUnit, and they prefer loops and named
 * classes to streams and lambdas, whose first use takes a new JVM longer than most solvers do.
 */
package sudoku.runtime.child;
