/** What many commands share in dealing with their user: the options that they all have, and the progress bar. */
package sudoku.cli.terminal;
