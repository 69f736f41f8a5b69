/** Pictures of any constraint problem: its graph, or queens on a board, colours on a map and digits in a grid. */
package sudoku.kernel.scene;
