/** What it takes to start another JVM with some of the kit's own code in it, and to end it on time. */
package sudoku.grader.jvm;
