package sudoku.grader;

import java.util.List;
import java.util.Optional;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Compilation;
import sudoku.grader.program.Rejection;
import sudoku.grader.program.StyleFault;

/** What came of compiling a submission, and if that is a program, of checking its style and running it. */
record Examination(Compilation compilation, List<StyleFault> styleFaults, Optional<PaperRun> run) {
    /** The examination of a submission that cannot be run. */
    static Examination of(Rejection rejection) {
        return new Examination(rejection, List.of(), Optional.empty());
    }

    Examination with(Caveat caveat) {
        return new Examination(compilation.with(List.of(caveat)), styleFaults, run);
    }
}
