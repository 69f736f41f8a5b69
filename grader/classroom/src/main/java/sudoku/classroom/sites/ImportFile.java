package sudoku.classroom.sites;

import java.util.List;

/**
 * The CSV file that a site imports.
 *
 * @param rows its headings, and a row for each grade that changes
 * @param advice what to know before uploading it, as sentences
 */
public record ImportFile(List<List<String>> rows, List<String> advice) { }
