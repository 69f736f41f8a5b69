/**
 * A class's work on one assignment, from its download to the term's gradebook. {@link sudoku.classroom.ClassRun} takes
 * four steps, a package each: {@code receive} adds what is new to the {@code record}, the engine grades each upload,
 * {@code decide} says what each score is and whether it is final, and {@code views} writes the pages and tables.
 */
package sudoku.classroom;
