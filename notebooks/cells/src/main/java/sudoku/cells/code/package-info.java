/**
 * Java as text: a source file, and what can be told of code that may not compile. {@code ParsedJava} asks javac's
 * parser. {@code JavaText} and {@code Declared} go by the look of the code, and so also work on a notebook's cells.
 */
package sudoku.cells.code;
