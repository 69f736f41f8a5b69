/** The changes to a notebook's classes that the kernel and the grader both make. */
package sudoku.cells.bytecode;
