/** The results folder on disk: who may use it, and how its files are written without destroying anybody's work. */
package sudoku.classroom.folder;
