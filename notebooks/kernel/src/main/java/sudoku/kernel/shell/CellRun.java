package sudoku.kernel.shell;

/**
 * One run of a cell.
 *
 * @param number what Jupyter shows beside the cell, in brackets
 * @param id the same for each run of one cell; empty if Jupyter does not say
 */
public record CellRun(int number, String id, String code) { }
