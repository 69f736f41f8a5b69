package sudoku.grader.assignment;

import sudoku.grader.grade.MethodLabel;

/** A footnote to every row of the summary table that has this method, for the table in each language. */
public record MethodNote(MethodLabel method, String text, String japanese) {
}
