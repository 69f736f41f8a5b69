/** Finds whose files are whose in a class's download, without reading them yet. */
package sudoku.classroom.download;
