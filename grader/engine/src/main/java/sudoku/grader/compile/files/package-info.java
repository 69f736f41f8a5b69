/**
 * Compiles Java files: a student's, of which a broken or missing one costs only what needs it, and an instructor's
 * tests.
 */
package sudoku.grader.compile.files;
