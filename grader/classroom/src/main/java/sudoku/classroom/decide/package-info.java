/**
 * Decides each student's score, whether it is final or held by a flag, and whether the course site should get it. It is
 * a plain function of the record and the grades: it runs no code, and touches no file.
 */
package sudoku.classroom.decide;
