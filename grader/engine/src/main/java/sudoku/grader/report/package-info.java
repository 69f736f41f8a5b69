/** From grades to feedback, pages and tables, for the terminal, files and notebooks alike. */
package sudoku.grader.report;
