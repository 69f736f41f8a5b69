/**
 * The course sites. Each is one {@link sudoku.classroom.sites.CourseSite}, which knows how the site names the files of
 * a download, what its export says, and how it takes grades and feedback. To add a site, implement that interface, list
 * it in {@link sudoku.classroom.sites.Sites}, and give it an example in {@code EverySiteTest}.
 */
package sudoku.classroom.sites;
