/**
 * Files and folders, on disk or in a zip or a tar. Archives are read in memory, and nothing in one is ever written out
 * under its own name.
 */
package sudoku.grader.intake.archives;
