/**
 * Boards and search trees as SVG and as text, for notebooks and feedback alike.
 *
 * <p>An SVG is dark on white by itself. A page that inlines it can recolour it by setting the CSS variables
 * {@code --sudoku-paper}, {@code --sudoku-ink}, {@code --sudoku-faint} and {@code --sudoku-placed}.
 */
package sudoku.draw;
