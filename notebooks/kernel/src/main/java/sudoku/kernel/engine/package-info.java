/**
 * Loads and runs the classes that JShell makes of a notebook, in such a way that they can always be stopped. Each
 * method and loop is given a call to {@link sudoku.kernel.engine.Brake}, and so is each exit.
 */
package sudoku.kernel.engine;
