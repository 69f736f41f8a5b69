/**
 * Reads a results folder of format 1, which versions 1.0.0 and 1.1.0 wrote, into a record. It runs once for a folder,
 * and changes none of the old files.
 */
package sudoku.classroom.migration;
