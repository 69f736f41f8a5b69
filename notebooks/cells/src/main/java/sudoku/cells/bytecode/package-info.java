/** The changes to class files that the kernel and the grader both make, and the means of making them. */
package sudoku.cells.bytecode;
