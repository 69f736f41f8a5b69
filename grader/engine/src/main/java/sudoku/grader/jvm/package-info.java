/**
 * What it takes to start another JVM quickly with some of the kit's own code in it, and to end it on time.
 * {@link sudoku.grader.jvm.Deadline} tells a JVM that has used up its processor time from one that the machine has
 * starved or killed.
 */
package sudoku.grader.jvm;
