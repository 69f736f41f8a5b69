package sudoku.grader.pipeline;

import java.util.List;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.Remark;
import sudoku.grader.program.StyleFault;

/**
 * What came of compiling a submission; and if that made a program, of checking its style and running it.
 *
 * @param sources the submission's, which findings quote
 */
public record Tryout(List<SourceFile> sources, Compilation compilation, List<StyleFault> styleFaults,
        Optional<FinishedRun> run) {
    /** The tryout of a submission that has nothing to compile, for this reason. */
    public static Tryout ofNothing(List<SourceFile> sources, String defect) {
        return ofRejected(sources, new Rejection(Rejection.Cause.NO_SOLVER, new Remark(defect)));
    }

    static Tryout ofRejected(List<SourceFile> sources, Rejection rejection) {
        return new Tryout(sources, rejection, List.of(), Optional.empty());
    }

    Tryout with(Caveat caveat) {
        return new Tryout(sources, compilation.with(List.of(caveat)), styleFaults, run);
    }

    Tryout with(LessonRun better) {
        return new Tryout(sources, compilation.with(better.caveats()), styleFaults, Optional.of(better));
    }
}
