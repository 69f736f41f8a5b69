/**
 * The {@code course} command line. Results go to standard output, and all else to standard error. The commands and
 * their options are API; these classes are not.
 */
package sudoku.cli;
