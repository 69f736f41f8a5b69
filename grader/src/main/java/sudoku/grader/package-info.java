/**
 * The autograder: a pipeline whose stages pass immutable records forward, a package each. {@code intake} turns files
 * into submissions, {@code compile} those into programs, and {@code run} tries them in a child JVM. {@code recognise}
 * tells their method, {@code diagnose} their mistakes, and {@code judge} their grades, which {@code report} lays out
 * and {@code store} keeps. {@link sudoku.grader.Grader} joins the stages.
 *
 * <p>The grader is used through its commands and files. Nothing here or in a package below is API: a class is public
 * only so that another stage can use it.
 */
package sudoku.grader;
