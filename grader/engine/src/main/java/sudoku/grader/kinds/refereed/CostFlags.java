package sudoku.grader.kinds.refereed;

import java.util.ArrayList;
import java.util.List;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Verdict;
import sudoku.grader.kinds.JudgedProblem;
import sudoku.grader.kinds.ProblemRun;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Luck;

/** The reasons to hold a score that goes by cost. */
final class CostFlags {
    private CostFlags() {
    }

    /** The flags on these runs, which were judged so, in the same order. */
    static List<Flag> on(List<ProblemRun> runs, List<JudgedProblem> judged) {
        List<String> outOfTime = new ArrayList<>();
        List<String> byChance = new ArrayList<>();
        List<String> ofTheOtherSign = new ArrayList<>();
        for (int index = 0; index < runs.size(); index++) {
            Verdict verdict = judged.get(index).verdict();
            Attempt attempt = runs.get(index).attempt();
            if (verdict.cost().isPresent() && verdict.cost().get().differsInSign()) {
                ofTheOtherSign.add(verdict.puzzle());
            }
            if (verdict.isFull() || attempt.isRepeatable()) {
                continue;
            }
            if (attempt.luck() == Luck.NONE) {
                outOfTime.add(verdict.puzzle());
            } else {
                byChance.add(verdict.puzzle());
            }
        }
        List<Flag> flags = new ArrayList<>();
        addIfAny(flags, Flag.Kind.MAY_VARY, "its time ran out before its steps", outOfTime);
        addIfAny(flags, Flag.Kind.MAY_VARY, "it uses threads, the wall clock or chance that has no seed", byChance);
        addIfAny(flags, Flag.Kind.UNCLEAR_EVIDENCE, "the referee's cost is negative and its targets are positive",
                ofTheOtherSign);
        return flags;
    }

    private static void addIfAny(List<Flag> flags, Flag.Kind kind, String what, List<String> puzzles) {
        if (!puzzles.isEmpty()) {
            flags.add(kind.because(what + " on " + String.join(", ", puzzles)));
        }
    }
}
