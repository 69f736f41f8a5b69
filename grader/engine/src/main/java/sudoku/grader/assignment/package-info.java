/** What students are set and how it is scored, and the YAML file that says so. */
package sudoku.grader.assignment;
