/**
 * The autograder: from one submission to its grade and feedback. Start with {@link sudoku.grader.Grader}.
 *
 * <p>Grading has stages, a package each, and no stage calls another: {@code intake} turns files into a submission,
 * {@code compile} that into a program, {@code run} tries it in a child JVM, {@code judge} says what is wrong,
 * {@code score} what that earns, and {@code report} lays it out. What an assignment's puzzles are about lies behind
 * {@link sudoku.grader.kinds.AssignmentKind}.
 *
 * <p>The grader is used through its commands and files. Nothing here or in a package below is API.
 */
package sudoku.grader;
