/** Runs the classes that JShell makes of a notebook, in such a way that they can always be stopped. */
package sudoku.kernel.engine;
