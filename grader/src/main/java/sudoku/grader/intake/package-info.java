/**
 * From what students handed in to sources that can be compiled. {@link sudoku.grader.intake.ClassDownload} finds whose
 * files are whose, and each {@link sudoku.grader.intake.Upload} is then mended as a kind teaching assistant would.
 * Archives are read in memory; nothing in one is ever written out under its own name.
 */
package sudoku.grader.intake;
