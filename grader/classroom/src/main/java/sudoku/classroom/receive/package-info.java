/**
 * Adds what one run brings to the record: an assignment, options, a roster, uploads, and the instructor's sheets. It is
 * all one transaction, which is dropped if anything is wrong, or if the run looks like a mistake and is not confirmed.
 */
package sudoku.classroom.receive;
