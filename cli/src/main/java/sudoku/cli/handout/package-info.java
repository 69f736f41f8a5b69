/** What leaves the instructor's machine: the student edition, a starter project, and the bundles they are put in. */
package sudoku.cli.handout;
