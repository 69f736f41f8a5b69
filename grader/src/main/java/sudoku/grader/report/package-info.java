/** The last stage: from grades to tables, in the terminal and in files. */
package sudoku.grader.report;
