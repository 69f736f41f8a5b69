/**
 * All that a student's solver may use: the {@link sudoku.Board}, its cells and units, sets of digits, and the
 * {@link sudoku.Solver} contract. Nothing here deduces anything; that is the solver's job.
 *
 * <p>The words are used the same way throughout the kit. A <em>cell</em> holds a <em>digit</em> or is empty. A
 * <em>given</em> is a digit that the puzzle starts with. A <em>unit</em> is a row, a column or a box, and must come to
 * hold each digit once. A cell's <em>peers</em> are the other cells of its three units.
 */
package sudoku;
