/**
 * The {@code course} command line: its tree of commands, and those that grade. Results go to standard output, and all
 * else to standard error. The commands and their options are API; no class here or below is.
 */
package sudoku.cli;
