package sudoku.classroom.marking;

import sudoku.grader.sheet.Sheet;

/**
 * One of the instructor's sheets.
 *
 * @param sheet those of its rows that have an entry
 * @param fingerprint of its file, by which to tell that it has changed
 */
public record FilledSheet(Sheet sheet, String fingerprint) { }
