/** The commands that solve, rate, explain and make puzzles. They use every core, and print their answers in order. */
package sudoku.cli.solving;
