/** What the author of a lesson writes its checks with. {@link sudoku.kernel.exercise.Example} is API. */
package sudoku.kernel.exercise;
