package sudoku.classroom.sites;

/** One file in the zip by which a site returns feedback. */
public record FeedbackFile(String name, byte[] content) { }
