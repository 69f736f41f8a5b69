/**
 * Adds what one run brings to the record: an assignment, a roster, uploads, and what the instructor has entered. It is
 * all one change, which is dropped if anything is amiss.
 */
package sudoku.classroom.receive;
