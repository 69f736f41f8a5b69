/**
 * The autograder. {@link sudoku.grader.Grader} calls the stages, a package each, and no stage calls another: {@code
 * intake} turns files into submissions, {@code compile} those into programs, {@code run} tries them in a child JVM,
 * {@code judge} says what is wrong, {@code score} what that earns, and {@code report} lays it out.
 * What an assignment is about lies behind {@link sudoku.grader.kinds.AssignmentKind}.
 *
 * <p>The grader is used through its commands and files. Nothing here or in a package below is API: a class is public
 * only so that another package can use it.
 */
package sudoku.grader;
