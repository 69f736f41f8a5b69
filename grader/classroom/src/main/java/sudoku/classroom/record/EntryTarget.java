package sudoku.classroom.record;

/**
 * What an entry in one of the instructor's sheets, or a grade on the course site, was given for.
 *
 * @param batch the last batch of the student's other files
 * @param maximum what it was out of
 */
public record EntryTarget(long attempt, long batch, double maximum) { }
