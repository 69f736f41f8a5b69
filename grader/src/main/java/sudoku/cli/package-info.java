/** The {@code course} command line. Results go to standard output, and all else to standard error. */
package sudoku.cli;
