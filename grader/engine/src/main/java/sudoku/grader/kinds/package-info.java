/**
 * All that differs between kinds of puzzle, behind one interface. An {@link sudoku.grader.kinds.AssignmentKind} says
 * what is called in a program, makes puzzles, and judges what programs do with them. There are two kinds, each in a
 * package below this one.
 */
package sudoku.grader.kinds;
