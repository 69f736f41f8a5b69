/** Java as text: a source file, and what can be told of code that may not compile. */
package sudoku.cells.code;
