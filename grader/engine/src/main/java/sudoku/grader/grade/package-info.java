/**
 * What a submission earned and why, as records that every stage may use. A {@link sudoku.grader.grade.Grade} has its
 * points, the findings that tell the student what to fix, and the flags that ask the instructor to look.
 */
package sudoku.grader.grade;
