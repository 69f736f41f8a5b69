/**
 * Writes the pages and tables of a results folder, and the files that go back to the course site. They are all made
 * from the record, and nothing reads them back.
 */
package sudoku.classroom.views;
