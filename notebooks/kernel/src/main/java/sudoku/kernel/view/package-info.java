/** What the kit's values look like in a notebook. Nothing here loads anything from the network. */
package sudoku.kernel.view;
