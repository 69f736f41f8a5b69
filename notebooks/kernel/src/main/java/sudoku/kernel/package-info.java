/**
 * Fits the kit into IJava: the functions that every notebook starts with, and values that draw themselves.
 * {@link sudoku.kernel.Notebook}, {@link sudoku.kernel.ClassResults} and the checks in {@code lessons} are API.
 */
package sudoku.kernel;
