package sudoku.grader.score;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sudoku.grader.grade.Finding;
import sudoku.grader.kinds.Judgement;

/**
 * Puts a submission's findings in the order in which to mend them: by {@link Urgency}, and within that by category.
 *
 * @param hasBrokenPart whether a test of one of the solver's parts fails
 */
record FindingOrder(List<Judgement> judgements, boolean hasBrokenPart) {
    /** The findings on the puzzles and these others, in order. A mistake is told once, by its first example. */
    List<Finding> with(List<Finding> others) {
        Map<String, Finding> byTitle = new LinkedHashMap<>();
        Stream.concat(onPuzzlesWithTheBestExampleFirst(), others.stream())
                .forEach(finding -> byTitle.merge(finding.mistake().title(), finding, (first, again) ->
                        first.about(Stream.concat(first.about().stream(), again.about().stream()).toList())));
        return byTitle.values().stream()
                .sorted(Comparator.comparing(this::urgencyOf).thenComparing(finding -> finding.mistake().category()))
                .toList();
    }

    /** The best example is one that can be shown, on a puzzle that asks for nothing but solving. */
    private Stream<Finding> onPuzzlesWithTheBestExampleFirst() {
        return judgements.stream().sorted(Comparator.comparing((Judgement each) -> each.problem().hidden())
                        .thenComparing(each -> each.problem().puzzle().buildsOnSolving()))
                .flatMap(each -> each.finding().stream());
    }

    private Urgency urgencyOf(Finding finding) {
        return Urgency.of(finding.mistake(), judgements.stream().map(Judgement::problem)
                .filter(problem -> finding.about().contains(problem.name())).toList(), hasBrokenPart);
    }
}
