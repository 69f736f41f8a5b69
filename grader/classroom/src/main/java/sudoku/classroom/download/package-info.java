/** Opens a download, and finds whose files are whose in it, without reading them yet. */
package sudoku.classroom.download;
