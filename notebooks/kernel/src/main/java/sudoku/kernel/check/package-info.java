/** Runs a student's code inside the kernel without losing the kernel, and checks answers to exercises. */
package sudoku.kernel.check;
