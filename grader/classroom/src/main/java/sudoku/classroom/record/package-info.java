/**
 * The record: a class's whole state in one SQLite file, whose tables {@code schema.sql} describes. A run only adds
 * rows, each with the run's id, so {@code --undo} just marks a run as undone and its rows no longer count. Grades that
 * were written for a course site are never undone, since they may have been uploaded.
 */
package sudoku.classroom.record;
