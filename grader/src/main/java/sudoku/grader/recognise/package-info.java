/**
 * Tells a solver's method from its behaviour. Rules that only deduce stop at the same board in whatever order they are
 * applied, so the board at which a solver stalls gives its rules away.
 */
package sudoku.grader.recognise;
