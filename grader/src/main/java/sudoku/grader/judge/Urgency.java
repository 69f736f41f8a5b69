package sudoku.grader.judge;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import sudoku.grader.assignment.Problem;
import sudoku.grader.diagnose.Finding;
import sudoku.grader.diagnose.Mistake;

/** The order in which findings are told: causes before consequences, and what can be seen before the rest. */
enum Urgency {
    /** Nothing else counts until it is mended. */
    BLOCKS_THE_WORK,
    ON_A_COMPULSORY_PUZZLE,
    IN_SOLVING,
    /** A counter is built on a search, so a fault in solving mostly shows here too. */
    IN_COUNTING,
    IN_A_TEST,
    /** It shows that something is wrong, and not what. A failing test says more. */
    SYMPTOM,
    ON_HIDDEN_PUZZLES,
    OTHER;

    /** What a broken part of the solver leads to. */
    private static final Set<Mistake> CONSEQUENCES = EnumSet.of(Mistake.IGNORES_ROWS, Mistake.IGNORES_COLUMNS,
            Mistake.IGNORES_BOXES, Mistake.USES_OLD_CANDIDATES, Mistake.UNFOUNDED_DIGIT, Mistake.LOOPS_WHEN_STUCK,
            Mistake.NEEDS_A_TECHNIQUE);

    static Urgency of(Finding finding, List<Problem> problems, boolean hasBrokenPart) {
        List<Problem> about = problems.stream().filter(each -> finding.about().contains(each.puzzle().name())).toList();
        List<Problem> visible = about.stream().filter(problem -> !problem.hidden()).toList();
        Mistake mistake = finding.mistake();
        if (mistake.compareTo(Mistake.KNOWN_BY_HEART) <= 0) {
            return BLOCKS_THE_WORK;
        } else if (mistake == Mistake.FAILS_A_TEST || mistake == Mistake.DOES_NOT_FIT_THE_TESTS) {
            return IN_A_TEST;
        } else if (about.stream().anyMatch(Problem::compulsory)) {
            return ON_A_COMPULSORY_PUZZLE;
        } else if (visible.isEmpty()) {
            return about.isEmpty() ? OTHER : ON_HIDDEN_PUZZLES;
        } else if (mistake == Mistake.MISSES_A_STEP || hasBrokenPart && CONSEQUENCES.contains(mistake)) {
            return SYMPTOM;
        }
        return visible.stream().allMatch(Problem::isCount) ? IN_COUNTING : IN_SOLVING;
    }
}
