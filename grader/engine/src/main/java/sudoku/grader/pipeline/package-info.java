/**
 * Takes one submission through the stages, of which none calls another. {@link sudoku.grader.pipeline.Pipeline} does
 * that once. The other classes say what is run, and when a second run is needed to be fair.
 */
package sudoku.grader.pipeline;
