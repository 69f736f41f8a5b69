/**
 * Compiles notebooks and lessons. {@code RunAll} enters the cells as the kernel does, into a JShell that runs nothing;
 * {@code NotebookClasses} gives its classes their own names and line numbers; and {@code StatementPicker} finds the
 * statements that can affect the solver. For a lesson, the instructor's checks are entered after the student's cells.
 */
package sudoku.grader.compile.notebook;
