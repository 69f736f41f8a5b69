/** What Tab and Shift+Tab show. The kit's comments come from its Javadoc pages, since students have no sources. */
package sudoku.kernel.help;
