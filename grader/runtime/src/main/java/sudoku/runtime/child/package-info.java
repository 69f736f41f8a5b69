/**
 * What runs in the child JVM, and the messages that it exchanges with the grader. These classes are copied onto the
 * child's class path, so they may use the JDK, JUnit and nothing else.
 */
package sudoku.runtime.child;
