/** Decoding files, whichever editor or spreadsheet saved them. */
package sudoku.text;
