/**
 * A class's whole state, in one SQLite file. A run only adds rows to it, so a run can be taken back by no longer
 * counting them. The tables are described in {@code schema.sql}.
 */
package sudoku.classroom.record;
