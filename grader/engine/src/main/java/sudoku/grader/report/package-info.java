/**
 * The last stage of grading. It arranges a student's result as feedback and a class's results as tables, for the
 * terminal, files and notebooks alike.
 */
package sudoku.grader.report;
