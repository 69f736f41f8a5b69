/** Runs a student's code inside the kernel without losing the kernel, for a check or for a replay. */
package sudoku.kernel.check;
