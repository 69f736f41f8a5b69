/** Combines the records of several assignments and lessons into one gradebook for the term. */
package sudoku.classroom.term;
