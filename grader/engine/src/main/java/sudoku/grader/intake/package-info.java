/**
 * The stage that turns what one student handed in into sources that can be compiled. {@code archives} opens it, and
 * {@code sources} chooses which files to grade. {@link sudoku.grader.intake.Intake} joins them.
 */
package sudoku.grader.intake;
