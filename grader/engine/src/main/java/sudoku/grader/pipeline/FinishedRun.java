package sudoku.grader.pipeline;

import sudoku.grader.evidence.Evidence;
import sudoku.grader.evidence.JudgedCode;

/** A program's run through all that an assignment sets. */
public sealed interface FinishedRun permits ProgramRun, LessonRun {
    /** What so much of the run shows, together with what the code itself does. */
    Evidence evidence(JudgedCode code, Shown shown);
}
