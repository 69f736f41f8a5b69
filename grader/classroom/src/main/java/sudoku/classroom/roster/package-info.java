/** Who is in a class and in its teams, and how to match ids, names and numbers as people write them. */
package sudoku.classroom.roster;
