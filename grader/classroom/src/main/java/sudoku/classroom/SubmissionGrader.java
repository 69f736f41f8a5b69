package sudoku.classroom;

import java.util.List;
import sudoku.cells.code.SourceFile;
import sudoku.grader.ModelTrial;
import sudoku.grader.grade.Grade;
import sudoku.grader.submission.Submission;

/** Grades submissions on one problem set. It is all that a class needs of the engine, so a test can stand in for it. */
public interface SubmissionGrader {
    /** A fingerprint of all that a submission's grade depends on. */
    String keyOf(Submission submission);

    /** Compiles and runs a submission. Several threads may call it at once. */
    Grade grade(Submission submission);

    /** Where the model solution loses points. */
    ModelTrial modelTrial();

    /** The code that every student was given, and that is therefore no sign of copying. */
    List<SourceFile> sharedCode();

    /** Whether student code runs within a sandbox. */
    boolean isSandboxed();

    /** What the instructor should know of the assignment or the machine, as sentences. */
    List<String> warnings();
}
