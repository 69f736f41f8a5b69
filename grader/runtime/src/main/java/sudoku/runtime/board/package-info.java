/** Sudoku's part of the child JVM. These classes may use the JDK, the library and the child's own package. */
package sudoku.runtime.board;
