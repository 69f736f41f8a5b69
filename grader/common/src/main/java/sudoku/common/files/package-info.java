/** Reading and writing files, for every part of the kit: text in any encoding, YAML, and writing a file whole. */
package sudoku.common.files;
