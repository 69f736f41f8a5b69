/** The layouts in which course sites hand over a class's work: whose files are whose. */
package sudoku.grader.intake.sites;
