/**
 * The stage that turns what students handed in into sources that can be compiled. Its three jobs have a package each:
 * {@code sites} tells whose files are whose, {@code archives} opens them, and {@code sources} chooses which to grade.
 * {@link sudoku.grader.intake.Intake} joins them.
 */
package sudoku.grader.intake;
