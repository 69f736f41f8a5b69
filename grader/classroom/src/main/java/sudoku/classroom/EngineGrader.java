package sudoku.classroom;

import java.util.ArrayList;
import java.util.List;
import sudoku.classroom.copies.SharedCode;
import sudoku.grader.Grader;
import sudoku.grader.ModelTrial;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.CompilerPool;
import sudoku.grader.grade.Grade;
import sudoku.grader.submission.SourceFile;
import sudoku.grader.submission.Submission;

/** The real grader, which compiles and runs each submission. */
public final class EngineGrader implements PaperGrader {
    private final Paper paper;
    private final Grader grader;

    /** Gets ready, and so finds any fault in the assignment before anyone is graded. */
    public EngineGrader(Paper paper, CompilerPool compilers) {
        this.paper = paper;
        grader = new Grader(paper, compilers);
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
        return SharedCode.of(paper.assignment());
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
