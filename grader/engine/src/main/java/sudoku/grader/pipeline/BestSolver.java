package sudoku.grader.pipeline;

import java.util.List;
import sudoku.cells.code.SourceFile;
import sudoku.grader.grade.Grade;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.CompileRequest;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Program;
import sudoku.grader.program.Remark;

/**
 * Tries a submission's likeliest solver. If that loses points, it tries the others, and a notebook as it stood before
 * its last changes.
 */
public record BestSolver(Pipeline pipeline) {
    private static final int MOST_EARLIER_STATES = 2;

    /** The tryout of the solver that earns most. */
    public Tryout bestOf(List<SourceFile> sources) {
        Tryout best = tryOut(pipeline.requestFor(sources));
        if (!(best.compilation() instanceof Program program)) {
            return best;
        }
        for (String rival : firstOf(program.entry().rivals(), EntryPoint.MOST_RIVALS)) {
            if (losesPoints(best)) {
                Tryout other = tryOut(pipeline.requestFor(sources, rival));
                if (gradeOf(other).score() > gradeOf(best).score()) {
                    best = other;
                }
            }
        }
        return losesPoints(best) ? namingAnyHarmfulCell(best) : best;
    }

    /** The score stays that of the whole notebook. But a last experiment that spoils it must not pass unremarked. */
    private Tryout namingAnyHarmfulCell(Tryout whole) {
        if (!(whole.compilation() instanceof Program program)) {
            return whole;
        }
        for (int line : firstOf(program.lateChanges(), MOST_EARLIER_STATES)) {
            SourceFile notebook = whole.sources().get(0);
            Tryout earlier = tryOut(pipeline.requestFor(List.of(notebook.beforeTheCellOf(line))));
            if (gradeOf(earlier).score() > gradeOf(whole).score()) {
                Remark harm = new Remark(notebook.path(), line, "This changes the solver, or what it reads. Without"
                        + " this cell and those after it, the notebook earns more.");
                return whole.with(new Caveat(Caveat.Topic.HARMFUL_CELL, harm));
            }
        }
        return whole;
    }

    private Tryout tryOut(CompileRequest request) {
        return pipeline.compileAndRun(request, (program, ownTests, session, failures) ->
                ProgramRun.of(pipeline.problemSet(), ownTests, program.entry(), session, failures));
    }

    private Grade gradeOf(Tryout tryout) {
        return pipeline.grade(tryout, Shown.allOf(pipeline.problemSet()));
    }

    private boolean losesPoints(Tryout tryout) {
        Grade grade = gradeOf(tryout);
        return grade.score() < grade.worth();
    }

    private static <T> List<T> firstOf(List<T> items, int most) {
        return items.subList(0, Math.min(items.size(), most));
    }
}
