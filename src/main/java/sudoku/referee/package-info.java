/**
 * What an instructor implements to set a puzzle of their own: a {@link sudoku.referee.Referee}. Nothing here knows
 * Sudoku.
 */
package sudoku.referee;
