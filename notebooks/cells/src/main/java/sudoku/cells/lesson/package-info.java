/** A lesson's exercises, as the tags of its notebook's cells describe them. */
package sudoku.cells.lesson;
