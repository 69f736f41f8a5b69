/**
 * The stage that says what is wrong with a submission: in its code, in its tests or a lesson's checks, and where it did
 * not return. Its answers to puzzles are judged by the assignment's kind.
 */
package sudoku.grader.judge;
