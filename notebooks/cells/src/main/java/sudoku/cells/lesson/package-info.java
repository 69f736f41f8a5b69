/**
 * A lesson's exercises, as the tags of its notebook's cells describe them, and the copies of a lesson that students
 * get.
 */
package sudoku.cells.lesson;
