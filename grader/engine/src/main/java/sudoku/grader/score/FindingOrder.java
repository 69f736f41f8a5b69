package sudoku.grader.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.grader.kinds.JudgedProblem;
import sudoku.grader.kinds.Problem;

/**
 * Puts a submission's findings in the order in which to mend them: by {@link Urgency}, and within that by category.
 *
 * @param hasBrokenPart whether a test of one of the solver's parts fails
 */
record FindingOrder(List<JudgedProblem> problems, boolean hasBrokenPart) {
    /** The best example of a mistake is on a puzzle that can be shown, and that asks for nothing but solving. */
    private static final Comparator<Problem> BEST_EXAMPLE_FIRST =
            Comparator.comparing(Problem::hidden).thenComparing(problem -> problem.puzzle().buildsOnSolving());

    /** The findings on the problems and these others, in order. A mistake is told once, by its first example. */
    List<Finding> with(List<Finding> others) {
        List<JudgedProblem> sorted = new ArrayList<>(problems);
        sorted.sort(Comparator.comparing(JudgedProblem::problem, BEST_EXAMPLE_FIRST));
        List<Finding> all = new ArrayList<>();
        for (JudgedProblem problem : sorted) {
            all.addAll(problem.findings().forStudent());
        }
        all.addAll(others);

        List<Finding> findings = oneForEachMistake(all);
        findings.sort(Comparator.comparing(this::urgencyOf).thenComparing(finding -> finding.mistake().category()));
        return findings;
    }

    private static List<Finding> oneForEachMistake(List<Finding> all) {
        Map<String, Finding> byTitle = new LinkedHashMap<>();
        for (Finding finding : all) {
            String title = finding.mistake().title();
            Finding first = byTitle.putIfAbsent(title, finding);
            if (first != null) {
                List<String> names = new ArrayList<>(first.about());
                names.addAll(finding.about());
                byTitle.put(title, first.about(names));
            }
        }
        return new ArrayList<>(byTitle.values());
    }

    private Urgency urgencyOf(Finding finding) {
        List<Problem> showingIt = problems.stream().map(JudgedProblem::problem)
                .filter(problem -> finding.about().contains(problem.name())).toList();
        Mistake mistake = finding.mistake();
        boolean isASymptom = mistake.category() == Mistake.Category.SYMPTOM || hasBrokenPart && mistake.consequence();
        return switch (mistake.category()) {
            case DOES_NOT_RUN, NOT_AS_MEANT, NOT_ALLOWED -> Urgency.BLOCKS_THE_WORK;
            case FAILED_TEST -> Urgency.IN_A_TEST;
            case FAILED_HIDDEN_TEST, WORK, METHOD, STYLE -> Urgency.OTHER;
            default -> urgencyOn(showingIt, isASymptom);
        };
    }

    private static Urgency urgencyOn(List<Problem> showingIt, boolean isASymptom) {
        List<Problem> visible = showingIt.stream().filter(problem -> !problem.hidden()).toList();
        if (showingIt.isEmpty()) {
            return Urgency.OTHER;
        } else if (showingIt.stream().anyMatch(Problem::compulsory)) {
            return Urgency.ON_A_COMPULSORY_PUZZLE;
        } else if (visible.isEmpty()) {
            return Urgency.ON_HIDDEN_PUZZLES;
        } else if (isASymptom) {
            return Urgency.SYMPTOM;
        } else if (visible.stream().allMatch(problem -> problem.puzzle().buildsOnSolving())) {
            return Urgency.IN_WHAT_BUILDS_ON_SOLVING;
        }
        return Urgency.IN_SOLVING;
    }
}
