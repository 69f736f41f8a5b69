package sudoku.grader.kinds.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.Idea;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.grade.MethodSeen;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.kinds.Judgement;
import sudoku.grader.kinds.MethodReport;
import sudoku.runtime.child.Outcome;

/** Holds what one solver was seen to do against the assignment's rule, and against its own claim. */
final class MethodCheck {
    private final MethodRule rule;
    private final Claim claim;
    private final Probing probing;
    private final Observation seen;
    private final List<WatchedBoard> boards;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Flag> flags = new ArrayList<>();

    MethodCheck(MethodRule rule, Claim claim, Probing probing, List<WatchedBoard> boards) {
        this.rule = rule;
        this.claim = claim;
        this.probing = probing;
        this.boards = boards;
        seen = probing.seen();
    }

    MethodReport report(List<Judgement> judgements, Diagnosis diagnosis) {
        checkGuessing();
        checkRecall();
        Optional<String> lacking = Optional.of(Skill.inWords(rule.lackingIn(seen))).filter(words -> !words.isEmpty());
        // Anything found on a puzzle says better what is wrong.
        boolean nothingFound = findings.isEmpty() && judgements.stream().allMatch(each -> each.finding().isEmpty());
        lacking.filter(any -> nothingFound).ifPresent(words ->
                findings.add(new Finding(Mistakes.LACKS_THE_METHOD, "It was not seen to use " + words + ".")));
        Optional<Finding> onAProbe = failureOnAProbe().filter(any -> nothingFound && lacking.isEmpty())
                .map(diagnosis::ofFourCells);
        checkClaim();
        if (judgements.stream().anyMatch(each -> each.verdict().credited())) {
            openQuestion().ifPresent(question -> flags.add(Flag.Kind.UNCLEAR_EVIDENCE.because(question)));
        }
        return new MethodReport(inWords(), lacking, findings, onAProbe, flags);
    }

    private void checkGuessing() {
        if (rule.isBrokenByGuessing(seen)) {
            flags.add(Flag.Kind.BROKEN_RULE.because("it searches, where no guessing is allowed"));
            findings.add(new Finding(SudokuMistakes.GUESSES, "It finished a board that no deduction can finish, so it"
                    + " must have guessed. Its puzzles earn no points."));
            if (mayOnlyDeduce()) {
                flags.add(Flag.Kind.UNCLEAR_EVIDENCE.because("it may have stronger logic than the kit, and no search"));
            }
        }
    }

    /** Logic leaves a board with two solutions alone, and takes no digit back. */
    private boolean mayOnlyDeduce() {
        BoardAttempt twoWays = probing.attempts().get(0);
        return twoWays.returned() && twoWays.standing().isEmpty()
                && probing.attempts().stream().noneMatch(attempt -> attempt.moves().tookBack());
    }

    private void checkRecall() {
        List<String> byHeart = namesOf(Recall.BY_HEART);
        if (!byHeart.isEmpty()) {
            flags.add(Flag.Kind.BROKEN_RULE.because("known by heart: solves " + String.join(", ", byHeart)
                    + " but not relabelled copies"));
            findings.add(new Finding(SudokuMistakes.KNOWN_BY_HEART, "With two digits or two rows swapped, and nothing"
                    + " else changed, it fails. These puzzles earn no points.").about(byHeart));
        }
        List<String> suspected = namesOf(Recall.SUSPECTED);
        if (!suspected.isEmpty()) {
            flags.add(Flag.Kind.UNCLEAR_EVIDENCE.because("solves " + String.join(", ", suspected)
                    + " at once, but no copy in time"));
        }
        List<String> constant = namesOf(Recall.SAME_FOR_ANY_BOARD);
        if (!constant.isEmpty()) {
            flags.add(Flag.Kind.BROKEN_RULE.because("known by heart: counts " + String.join(", ", constant)
                    + " but not boards like them"));
            findings.add(new Finding(SudokuMistakes.WRONG_COUNT, "Its count is right here, but it gives the same for a"
                    + " similar board that has another. These puzzles earn no points.").about(constant));
        }
    }

    /**
     * A solver can be lucky in the puzzles that are set, and fail on a probe of the same size. But a search may turn
     * down a board that has two solutions.
     */
    private Optional<BoardAttempt> failureOnAProbe() {
        return probing.failure()
                .filter(any -> !seen.shows(Skill.SEARCH) && boards.stream().anyMatch(each -> each.size() == 9));
    }

    private void checkClaim() {
        List<Skill> more = new ArrayList<>(claim.exceededBy(seen));
        // There is no way to claim it, so a student who was told to use it cannot be blamed.
        more.removeIf(skill -> skill == Skill.BEYOND_SINGLES && rule.required().contains(skill));
        if (!more.isEmpty()) {
            flags.add(Flag.Kind.BROKEN_RULE.because("false claim: also uses " + Skill.inWords(more)));
            findings.add(new Finding(SudokuMistakes.CLAIMS_TOO_LITTLE,
                    "It uses " + Skill.inWords(more) + ", which its @Uses does not cover."));
        }
        if (!claim.unmetBy(seen).isEmpty()) {
            findings.add(new Finding(SudokuMistakes.CLAIMS_TOO_MUCH,
                    "Its @Uses promises " + Skill.inWords(claim.unmetBy(seen)) + ", which it was not seen to use."));
        }
    }

    /** What the assignment asks of the method, and the probes left open. */
    private Optional<String> openQuestion() {
        if (seen.shows(Skill.SEARCH)) {
            return Optional.empty();
        }
        boolean unread = probing.wasCutShort() || !seen.fitsAMethod()
                && seen.approach() != Observation.Approach.UNSOUND
                && seen.approach() != Observation.Approach.STOPS_EARLY;
        boolean tookBack = boards.stream().filter(each -> !each.puzzle().isCount() && each.endedAs(Outcome.SOLVED))
                .anyMatch(each -> each.attempt().moves().tookBack());
        if (rule.noGuessing() && (unread || tookBack)) {
            return Optional.of((tookBack ? "it takes digits back, so " : "") + "it may guess");
        }
        return Optional.of(rule.lackingIn(seen)).filter(lacking -> unread && !lacking.isEmpty())
                .map(lacking -> "it may use " + Skill.inWords(lacking));
    }

    private MethodSeen inWords() {
        MethodLabel unclaimed = MethodLabels.of(new Claim(Set.of()), seen);
        // A claim is worth nothing from a program that shows no method but its memory.
        boolean onlyMemory = !seen.fitsAMethod() && !namesOf(Recall.BY_HEART).isEmpty();
        MethodLabel label = onlyMemory ? unclaimed : MethodLabels.of(claim, seen);
        // Where the probes show no method, the label is the student's own claim, or else says so itself.
        String heading = seen.fitsAMethod() ? "Method: " : label.equals(unclaimed) ? "" : "Method claimed: ";
        boolean ran = seen.approach() != Observation.Approach.NONE;
        return new MethodSeen(ran, claim.ideas().stream().sorted().map(Idea::toString).collect(Collectors.joining("+")),
                seen.toString(), seen.toString().replace("+hidden-", " + ").replace("hidden-", ""),
                ran ? heading + label + ". Seen to use " + seen.inWords() + "." : "", label);
    }

    private List<String> namesOf(Recall recall) {
        return boards.stream().filter(each -> each.recall() == recall).map(each -> each.response().problem().name())
                .toList();
    }
}
