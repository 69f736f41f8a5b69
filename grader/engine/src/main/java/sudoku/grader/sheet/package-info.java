/**
 * Reads tables as people really save them, as CSV files or in workbooks. It also writes CSV that is safe to open in a
 * spreadsheet.
 */
package sudoku.grader.sheet;
