/** {@code ./course benchmark}: the kit beside other programs, taking turns within one run. */
package sudoku.benchmarks;
