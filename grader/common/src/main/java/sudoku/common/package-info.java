/** What all modules above the library need, and that knows nothing of grading: first of all, the kit's own folder. */
package sudoku.common;
