/**
 * The records that go into judging and come out of it. A {@code Run} is what a program did, and a {@code Judged} record
 * says what was right and wrong in it. Scoring turns those into points.
 */
package sudoku.grader.evidence;
