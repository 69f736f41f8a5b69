package sudoku.classroom;

import java.util.ArrayList;
import java.util.List;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.copies.SharedCode;
import sudoku.grader.Grader;
import sudoku.grader.ModelTrial;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.grade.Grade;
import sudoku.grader.submission.Submission;

/** The real grader, which compiles and runs each submission. */
public final class EngineGrader implements SubmissionGrader {
    private final ProblemSet problemSet;
    private final Grader grader;

    /** Gets ready, and so finds any fault in the assignment before anyone is graded. */
    public EngineGrader(ProblemSet problemSet, CompilerPool compilers) {
        this.problemSet = problemSet;
        grader = Grader.prepare(problemSet, compilers);
    }

    @Override
    public String keyOf(Submission submission) {
        return grader.keyOf(submission);
    }

    @Override
    public Grade grade(Submission submission) {
        return grader.grade(submission);
    }

    @Override
    public ModelTrial modelTrial() {
        return grader.tryTheModel();
    }

    @Override
    public List<SourceFile> sharedCode() {
        return SharedCode.of(problemSet.assignment());
    }

    @Override
    public boolean isSandboxed() {
        return grader.isSandboxed();
    }

    @Override
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        grader.sandboxRemedy().ifPresent(warnings::add);
        warnings.addAll(grader.warnings());
        return warnings;
    }
}
