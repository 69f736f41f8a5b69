package sudoku.classroom.sites;

import sudoku.grader.results.Lateness;

/**
 * What an export says of the upload that a student had made by then.
 *
 * @param time when it was last changed, in the site's own words; empty if the export does not say
 * @param isDraft whether the student never pressed the button that submits it
 */
public record UploadStatus(Lateness lateness, String time, boolean isDraft) { }
