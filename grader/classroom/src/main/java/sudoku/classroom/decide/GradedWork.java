package sudoku.classroom.decide;

import sudoku.classroom.record.StudentRecord;
import sudoku.grader.results.StudentResult;

/**
 * One student, and what their code earned.
 *
 * @param result with the flags on their code, and nothing else
 */
public record GradedWork(StudentRecord record, StudentResult result) { }
