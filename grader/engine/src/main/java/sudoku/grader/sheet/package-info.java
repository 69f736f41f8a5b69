/** Reads tables as people really save them: as CSV or in a workbook. */
package sudoku.grader.sheet;
