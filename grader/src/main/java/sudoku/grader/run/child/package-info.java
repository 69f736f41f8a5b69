/**
 * What runs in the child JVM, and the messages that it exchanges with the grader. These classes are copied onto the
 * child's class path beside the library, so they may use that, the JDK, JUnit and nothing else.
 */
package sudoku.grader.run.child;
