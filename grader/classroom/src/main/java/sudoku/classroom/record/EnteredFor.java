package sudoku.classroom.record;

/**
 * The work that an entry in one of the instructor's sheets, or a grade on the course site, was given for. If the
 * student hands in again, this shows that the entry is out of date.
 *
 * @param batch the number of the student's last batch of other files, such as reports
 * @param maximum the points that the entry was out of; 0 if that does not matter to it
 */
public record EnteredFor(long uploadId, long batch, double maximum) { }
