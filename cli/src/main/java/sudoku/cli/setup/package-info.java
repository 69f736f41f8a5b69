/** What the kit installs for itself under {@code .course/}, and how a command runs the programs that are there. */
package sudoku.cli.setup;
