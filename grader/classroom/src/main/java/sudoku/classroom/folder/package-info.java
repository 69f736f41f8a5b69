/** The results folder on disk. This package locks it, and writes its files without destroying anybody's work. */
package sudoku.classroom.folder;
