/**
 * Pictures of any constraint problem: its graph, or queens on a board, colours on a map and digits in a grid. It also
 * records an algorithm's run on a problem, as a picture for each step.
 */
package sudoku.kernel.scene;
