/**
 * What the author of a lesson writes its checks with. {@link sudoku.kernel.exercise.Example} is API, since notebooks
 * use it.
 */
package sudoku.kernel.exercise;
