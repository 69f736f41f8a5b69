package sudoku.grader.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.grader.assignment.MethodRule;
import sudoku.grader.assignment.Problem;
import sudoku.grader.assignment.Skill;
import sudoku.grader.compile.EntryPoint;
import sudoku.grader.diagnose.Diagnosis;
import sudoku.grader.diagnose.Finding;
import sudoku.grader.diagnose.Mistake;
import sudoku.grader.diagnose.Troubles;
import sudoku.grader.recognise.Claim;
import sudoku.grader.recognise.Observation;
import sudoku.grader.recognise.Recall;

/** Marks the puzzles: a verdict on each, what went wrong, and any points that were not earned honestly. */
record PuzzleMarker(MethodRule rule, EntryPoint entry, Evidence evidence, Troubles troubles, Marksheet sheet) {
    void mark() {
        Diagnosis diagnosis = diagnosis();
        // The first example of a mistake is the one that is shown, so it should be one that can be.
        evidence.puzzles().stream().filter(each -> !verdictOn(each).credited())
                .sorted(Comparator.comparing((PuzzleEvidence each) -> each.problem().hidden())
                        .thenComparing(each -> each.problem().isCount()))
                .forEach(each -> sheet.add(findingOn(each, diagnosis)));
        boolean guessed = rule.noGuessing() && evidence.seen().shows(Skill.SEARCH);
        if (guessed) {
            sheet.flag("searches, where no guessing is allowed");
            sheet.add(new Finding(Mistake.GUESSES, "It finished a board that no deduction can finish, so it must have"
                    + " guessed. Its puzzles earn no points."));
        }
        noteRecall();
        for (PuzzleEvidence each : evidence.puzzles()) {
            Verdict verdict = switch (each.recall()) {
                case BY_HEART -> verdictOn(each).withoutCredit("Known by heart.");
                case SAME_FOR_ANY_BOARD -> verdictOn(each).withoutCredit("It gives this count for other boards too.");
                case NONE, SUSPECTED -> verdictOn(each);
            };
            sheet.add(guessed ? verdict.withoutCredit("Guessing is not allowed.") : verdict);
        }
    }

    /**
     * A solver can be lucky in the puzzles that are set, and fail on a probe of the same size. But a search may turn
     * down a board that has two solutions.
     */
    void noteFailureOnTheProbes() {
        if (!evidence.seen().shows(Skill.SEARCH)
                && evidence.puzzles().stream().anyMatch(each -> each.problem().puzzle().size() == 9)) {
            evidence.probing().failure().ifPresent(failure -> sheet.add(diagnosis().ofFourCells(failure)));
        }
    }

    private Diagnosis diagnosis() {
        List<PuzzleEvidence> solving = evidence.puzzles().stream().filter(each -> !each.problem().isCount()).toList();
        boolean soundOnNines = solving.stream().filter(each -> each.problem().puzzle().size() == 9)
                .map(each -> verdictOn(each).outcome()).allMatch(Set.of(Outcome.SOLVED, Outcome.STUCK)::contains);
        Observation seen = evidence.seen();
        return new Diagnosis(troubles, seen, new Claim(entry.claim()).guesses(),
                rule.required().contains(Skill.SEARCH) && !seen.shows(Skill.SEARCH)
                        && (entry.empty() || seen.onlyDeduces()),
                solving.stream().filter(each -> soundOnNines && verdictOn(each).credited())
                        .map(each -> each.problem().puzzle().size()).collect(Collectors.toSet()));
    }

    private Verdict verdictOn(PuzzleEvidence each) {
        return each.attempt().map(attempt -> Judge.verdictOn(each.problem(), attempt, troubles))
                .orElse(Judge.verdict(each.problem(), Outcome.NO_SOLVER, "No class implements SolutionCounter."));
    }

    private static Finding findingOn(PuzzleEvidence each, Diagnosis diagnosis) {
        Problem problem = each.problem();
        return each.attempt().map(attempt ->
                diagnosis.of(problem, attempt, Judge.boardOf(problem, attempt.standing()), each.getsFurther()))
                .orElseGet(() -> new Finding(Mistake.NO_COUNTER, "No class implements sudoku.SolutionCounter.")
                        .about(List.of(problem.puzzle().name())));
    }

    private void noteRecall() {
        List<String> byHeart = namesOf(Recall.BY_HEART);
        if (!byHeart.isEmpty()) {
            sheet.flag("known by heart: solves " + String.join(", ", byHeart) + " but not relabelled copies");
            sheet.add(new Finding(Mistake.KNOWN_BY_HEART, "With two digits or two rows swapped, and nothing else"
                    + " changed, it fails. These puzzles earn no points.").about(byHeart));
        }
        List<String> suspected = namesOf(Recall.SUSPECTED);
        if (!suspected.isEmpty()) {
            sheet.flag("unclear evidence: solves " + String.join(", ", suspected) + " at once, but no copy in time");
        }
        List<String> constant = namesOf(Recall.SAME_FOR_ANY_BOARD);
        if (!constant.isEmpty()) {
            sheet.flag("known by heart: counts " + String.join(", ", constant) + " but not boards like them");
            sheet.add(new Finding(Mistake.WRONG_COUNT, "Its count is right here, but it gives the same for a similar"
                    + " board that has another. These puzzles earn no points.").about(constant));
        }
    }

    private List<String> namesOf(Recall recall) {
        return evidence.puzzles().stream().filter(each -> each.recall() == recall)
                .map(each -> each.problem().puzzle().name()).toList();
    }
}
