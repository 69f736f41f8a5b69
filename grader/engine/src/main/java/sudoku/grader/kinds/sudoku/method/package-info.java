/**
 * Recognises a solver's method by what it does, and never by reading its code. It is given probes, which are boards on
 * which each method stops at a different place, and copies of the puzzles that it may know by heart.
 */
package sudoku.grader.kinds.sudoku.method;
