/** Reads the three sheets that the instructor fills in: marks by hand, lateness, and adjustments. */
package sudoku.classroom.marking;
