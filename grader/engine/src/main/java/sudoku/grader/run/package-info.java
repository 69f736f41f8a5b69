/** The stage that runs a program in a child JVM, under limits of time and memory. */
package sudoku.grader.run;
