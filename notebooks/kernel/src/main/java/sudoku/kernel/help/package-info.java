/** What Tab and Shift+Tab show. */
package sudoku.kernel.help;
