/** A submission's class files, read without loading them: what they use, and which of them is the solver. */
package sudoku.grader.compile.classes;
