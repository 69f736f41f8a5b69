/**
 * Grades a whole class on one assignment. {@link sudoku.classroom.ClassRun} takes four steps: {@code receive} adds what
 * is new to the {@code record}, the engine grades each upload, {@code decide} says what each score is and whether it is
 * final, and {@code views} writes the results. The grader is passed in as an interface, so that tests start no JVM.
 */
package sudoku.classroom;
