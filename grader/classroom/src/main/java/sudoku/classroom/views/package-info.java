/** Writes the pages, tables and other files of a results folder. They are made from the record, and never read back. */
package sudoku.classroom.views;
