/**
 * Where puzzles come from: the 1994 report ({@link sudoku.puzzles.ReportPuzzles}), files
 * ({@link sudoku.puzzles.PuzzleReader}), a seed ({@link sudoku.puzzles.Generator}) and other puzzles
 * ({@link sudoku.puzzles.Symmetry}).
 */
package sudoku.puzzles;
