/**
 * What runs in the child JVM, and the messages that it exchanges with the grader. These classes are copied onto the
 * child's class path beside the {@code sudoku} package, so they may use that package, the JDK and nothing else.
 */
package sudoku.grader.run.child;
