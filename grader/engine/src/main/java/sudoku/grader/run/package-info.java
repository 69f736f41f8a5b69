/**
 * The stage that runs a program in a child JVM, under limits of time and memory, and within a sandbox if one works. A
 * child says that it is ready before it loads student code, so a failure before that is the grader's, and one after it
 * is the student's.
 */
package sudoku.grader.run;
