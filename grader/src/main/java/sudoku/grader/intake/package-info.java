/** The first stage: from the files that students handed in to a submission each. */
package sudoku.grader.intake;
