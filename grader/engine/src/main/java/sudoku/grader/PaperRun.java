package sudoku.grader;

import sudoku.grader.evidence.Evidence;
import sudoku.grader.evidence.JudgedCode;

/** A program's run through all that an assignment sets. */
sealed interface PaperRun permits ProgramRun, LessonRun {
    /** What the run shows: all of it, or just what a student's own check would have found. */
    Evidence evidence(JudgedCode code, boolean withHidden);
}
