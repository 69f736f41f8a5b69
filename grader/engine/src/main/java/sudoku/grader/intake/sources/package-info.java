/**
 * Chooses which of the sources in an upload to grade, as a kind teaching assistant would. The rules are listed in
 * {@link sudoku.grader.intake.sources.SourceSelector}.
 */
package sudoku.grader.intake.sources;
