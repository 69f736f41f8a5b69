/** Fits the kit into IJava: the functions that every notebook starts with, and values that draw themselves. */
package sudoku.kernel;
