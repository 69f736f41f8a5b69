/**
 * The functions that every notebook starts with, and which values draw themselves. {@link sudoku.kernel.Notebook} and
 * {@link sudoku.kernel.ClassResults} are API. Any other type that they return is only for display.
 */
package sudoku.kernel;
