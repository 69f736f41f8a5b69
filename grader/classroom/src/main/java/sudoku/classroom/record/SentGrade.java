package sudoku.classroom.record;

/**
 * A grade that was written into a file for the course site. A site does not say who gave a grade, so this is the only
 * way to tell the grader's own.
 *
 * @param run the last run before it was written
 */
public record SentGrade(long run, long uploadId, String grade, String comment) { }
