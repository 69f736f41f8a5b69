/**
 * The autograder: a pipeline whose stages pass immutable records forward, a package each. {@code intake} turns files
 * into submissions, {@code compile} those into programs, {@code run} tries them in a child JVM, {@code judge} turns
 * their boards into grades, and {@code report} the grades into tables. {@link sudoku.grader.Grader} joins the stages.
 */
package sudoku.grader;
