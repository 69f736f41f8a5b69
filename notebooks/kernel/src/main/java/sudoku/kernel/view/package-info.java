/**
 * Each of the kit's values in three forms: HTML in the colours of JupyterLab's theme, an SVG image and plain text.
 * Nothing here loads anything from the network.
 */
package sudoku.kernel.view;
