package sudoku.classroom.decide;

import sudoku.classroom.record.StudentRecord;
import sudoku.grader.results.StudentResult;

/**
 * One student, and what their code earned.
 *
 * @param result at first only what the code earned; marks, lateness and adjustments are added while deciding
 */
public record GradedWork(StudentRecord record, StudentResult result) { }
