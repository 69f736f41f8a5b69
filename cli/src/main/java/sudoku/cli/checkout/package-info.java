/** The commands that need a clone of the repository: the kit's own tests and benchmarks. */
package sudoku.cli.checkout;
