package sudoku.grader.score;

import java.util.List;
import sudoku.grader.grade.Mistake;
import sudoku.grader.kinds.Problem;

/** The order in which findings are told: causes before consequences, and what can be seen before the rest. */
enum Urgency {
    /** Nothing else counts until it is mended. */
    BLOCKS_THE_WORK,
    ON_A_COMPULSORY_PUZZLE,
    IN_SOLVING,
    /** A job such as counting builds on solving, so a mistake in solving mostly shows here too. */
    IN_WHAT_BUILDS_ON_SOLVING,
    IN_A_TEST,
    /** It shows that something is wrong, and not what. A failing test says more. */
    SYMPTOM,
    ON_HIDDEN_PUZZLES,
    /** Hidden tests, work, method and style. */
    OTHER;

    /** The urgency of a mistake which showed on these problems. */
    static Urgency of(Mistake mistake, List<Problem> problems, boolean hasBrokenPart) {
        return switch (mistake.category()) {
            case DOES_NOT_RUN, NOT_AS_MEANT, NOT_ALLOWED -> BLOCKS_THE_WORK;
            case FAILED_TEST -> IN_A_TEST;
            case FAILED_HIDDEN_TEST, WORK, METHOD, STYLE -> OTHER;
            default -> onPuzzles(problems,
                    mistake.category() == Mistake.Category.SYMPTOM || hasBrokenPart && mistake.consequence());
        };
    }

    private static Urgency onPuzzles(List<Problem> problems, boolean isSymptom) {
        List<Problem> visible = problems.stream().filter(problem -> !problem.hidden()).toList();
        if (problems.stream().anyMatch(Problem::compulsory)) {
            return ON_A_COMPULSORY_PUZZLE;
        } else if (visible.isEmpty()) {
            return problems.isEmpty() ? OTHER : ON_HIDDEN_PUZZLES;
        } else if (isSymptom) {
            return SYMPTOM;
        }
        return visible.stream().allMatch(problem -> problem.puzzle().buildsOnSolving()) ? IN_WHAT_BUILDS_ON_SOLVING
                : IN_SOLVING;
    }
}
