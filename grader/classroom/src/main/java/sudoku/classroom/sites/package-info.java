/** The course sites. Each is one {@link sudoku.classroom.sites.CourseSite}, and no other package knows their ways. */
package sudoku.classroom.sites;
