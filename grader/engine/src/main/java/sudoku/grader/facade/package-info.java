/**
 * All that the kernel knows of the grader. It speaks in paths, text and tables, and shows none of the grader's types.
 */
package sudoku.grader.facade;
