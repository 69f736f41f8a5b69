/** Finds submissions that are the same but for their layout, comments and names. */
package sudoku.classroom.copies;
