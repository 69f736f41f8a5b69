package sudoku.grader;

import java.util.List;
import java.util.function.Function;
import sudoku.grader.grade.Grade;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.EntryPoint;
import sudoku.grader.program.Program;
import sudoku.grader.program.Remark;
import sudoku.grader.submission.SourceFile;
import sudoku.grader.submission.Submission;

/**
 * Examines a submission, and if it loses points, looks again: at its other solvers, and at a notebook as it stood
 * before its last changes.
 *
 * @param grade what an examination earns
 * @param beforeRunning called whenever the compilers have done their part, and student code is about to run
 */
record SecondLooks(Examiner examiner, Function<Examination, Grade> grade, Runnable beforeRunning) {
    private static final int MOST_EARLIER_STATES = 2;

    /** The examination of the solver that earns most. */
    Examination bestOf(Submission submission) {
        Examination best = examiner.examine(submission, "", beforeRunning);
        List<String> rivals = best.compilation() instanceof Program program ? program.entry().rivals() : List.of();
        for (String rival : rivals.subList(0, Math.min(rivals.size(), EntryPoint.MOST_RIVALS))) {
            if (losesPoints(best)) {
                Examination other = examiner.examine(submission, rival, beforeRunning);
                best = scoreOf(other) > scoreOf(best) ? other : best;
            }
        }
        boolean isALesson = examiner.api().lesson().hasExercises();
        return losesPoints(best) && !isALesson ? namingAnyHarmfulCell(best, submission) : best;
    }

    /** The score stays that of the whole notebook. But a last experiment that spoils it must not pass unremarked. */
    private Examination namingAnyHarmfulCell(Examination whole, Submission submission) {
        List<Integer> lines = whole.compilation() instanceof Program program ? program.lateChanges() : List.of();
        for (int line : lines.subList(0, Math.min(lines.size(), MOST_EARLIER_STATES))) {
            SourceFile notebook = submission.sources().get(0);
            Submission earlier = Submission.of("", List.of(notebook.beforeTheCellOf(line)));
            if (scoreOf(examiner.examine(earlier, "", beforeRunning)) > scoreOf(whole)) {
                Caveat harm = new Caveat(Caveat.Topic.HARMFUL_CELL, new Remark(notebook.path(), line, "This changes the"
                        + " solver, or what it reads. Without this cell and those after it, the notebook earns more."));
                return whole.with(harm);
            }
        }
        return whole;
    }

    private double scoreOf(Examination examination) {
        return grade.apply(examination).score();
    }

    private boolean losesPoints(Examination examination) {
        Grade earned = grade.apply(examination);
        return earned.score() < earned.worth();
    }
}
