/**
 * What the modules above the library share, none of which knows anything of grading. This package finds the kit's own
 * folder, and spreads work over the processors.
 */
package sudoku.common;
