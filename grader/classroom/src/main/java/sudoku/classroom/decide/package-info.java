/**
 * Decides each student's score, whether it is final, and whether the course site should get it. It is a plain function
 * of records: it runs no code, and touches no file.
 */
package sudoku.classroom.decide;
