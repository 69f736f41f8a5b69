/** The two ways in which a command can fail as a whole. Nothing that a student hands in is either of them. */
package sudoku.common.errors;
