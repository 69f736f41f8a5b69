/** Javac, working in memory, and its errors in words for a student. */
package sudoku.grader.compile.javac;
