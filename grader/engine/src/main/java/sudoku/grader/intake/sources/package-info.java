/** Chooses which of the sources in an upload to grade, as a kind teaching assistant would. */
package sudoku.grader.intake.sources;
