/** Where puzzles come from: the 1994 report, and files. */
package sudoku.puzzles;
