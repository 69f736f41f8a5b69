package sudoku.grader.kinds.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.grade.MethodSeen;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.kinds.JudgedProblem;
import sudoku.grader.kinds.MethodReport;
import sudoku.grader.kinds.sudoku.method.ByHeart;
import sudoku.grader.kinds.sudoku.method.Claim;
import sudoku.grader.kinds.sudoku.method.MethodLabels;
import sudoku.grader.kinds.sudoku.method.Observation;
import sudoku.grader.kinds.sudoku.method.Probing;
import sudoku.grader.kinds.sudoku.method.Skill;
import sudoku.grader.kinds.sudoku.method.WatchedBoard;
import sudoku.grader.kinds.sudoku.mistakes.Diagnosis;
import sudoku.grader.kinds.sudoku.mistakes.SudokuMistakes;
import sudoku.runtime.child.Outcome;

/** Compares what one solver was seen to do with the assignment's rule, and with its own claim. */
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

    MethodReport report(List<JudgedProblem> problems, Diagnosis diagnosis) {
        checkGuessing();
        checkAnswersByHeart();
        List<Skill> lackingSkills = rule.lackingIn(seen);
        Optional<String> lacking = lackingSkills.isEmpty() ? Optional.empty()
                : Optional.of(Skill.inWords(lackingSkills));
        Optional<Finding> onAProbe = Optional.empty();
        // Anything found on a puzzle says better what is wrong.
        boolean nothingFound = findings.isEmpty() && problems.stream().noneMatch(JudgedProblem::hasAFinding);
        if (nothingFound && lacking.isPresent()) {
            findings.add(new Finding(Mistakes.LACKS_THE_METHOD, "It was not seen to use " + lacking.get() + "."));
        } else if (nothingFound && failsOnAProbe()) {
            onAProbe = Optional.of(diagnosis.ofFourCells(probing.onFourCells()));
        }
        checkClaim();
        if (problems.stream().anyMatch(JudgedProblem::isCredited) && !seen.shows(Skill.SEARCH)) {
            flagWhatTheProbesLeftOpen();
        }
        return new MethodReport(inWords(), lacking, findings, onAProbe, flags);
    }

    private void checkGuessing() {
        if (rule.isBrokenByGuessing(seen)) {
            flags.add(Flag.Kind.BROKEN_RULE.because("it searches, where no guessing is allowed"));
            findings.add(new Finding(SudokuMistakes.GUESSES, "It finished a board that no deduction can finish, so it"
                    + " must have guessed. Its puzzles earn no points."));
            if (probing.mayBeOnlyLogic()) {
                flags.add(Flag.Kind.UNCLEAR_EVIDENCE.because("it may have stronger logic than the kit, and no search"));
            }
        }
    }

    private void checkAnswersByHeart() {
        List<String> known = problemsWhere(ByHeart.YES);
        if (!known.isEmpty()) {
            flags.add(Flag.Kind.BROKEN_RULE.because("known by heart: solves " + String.join(", ", known)
                    + " but not relabelled copies"));
            findings.add(new Finding(SudokuMistakes.KNOWN_BY_HEART, "With two digits or two rows swapped, and nothing"
                    + " else changed, it fails. These puzzles earn no points.").about(known));
        }
        List<String> perhapsKnown = problemsWhere(ByHeart.PERHAPS);
        if (!perhapsKnown.isEmpty()) {
            flags.add(Flag.Kind.UNCLEAR_EVIDENCE.because("solves " + String.join(", ", perhapsKnown)
                    + " at once, but no copy in time"));
        }
        List<String> notCounted = problemsWhere(ByHeart.SAME_COUNT_FOR_ANY_BOARD);
        if (!notCounted.isEmpty()) {
            flags.add(Flag.Kind.BROKEN_RULE.because("known by heart: counts " + String.join(", ", notCounted)
                    + " but not boards like them"));
            findings.add(new Finding(SudokuMistakes.WRONG_COUNT, "Its count is right here, but it gives the same for a"
                    + " similar board that has another. These puzzles earn no points.").about(notCounted));
        }
    }

    /**
     * A solver can be lucky in the puzzles that are set, and fail on a probe of the same size. But a search may turn
     * down that probe, which has two solutions.
     */
    private boolean failsOnAProbe() {
        return probing.failsOnFourCells() && !seen.shows(Skill.SEARCH)
                && boards.stream().anyMatch(board -> board.size() == 9);
    }

    private void checkClaim() {
        List<Skill> unclaimed = new ArrayList<>(claim.exceededBy(seen));
        // There is no way to claim logic beyond singles, so a student who was told to use it cannot be blamed.
        if (rule.required().contains(Skill.BEYOND_SINGLES)) {
            unclaimed.remove(Skill.BEYOND_SINGLES);
        }
        if (!unclaimed.isEmpty()) {
            flags.add(Flag.Kind.BROKEN_RULE.because("false claim: also uses " + Skill.inWords(unclaimed)));
            findings.add(new Finding(SudokuMistakes.CLAIMS_TOO_LITTLE,
                    "It uses " + Skill.inWords(unclaimed) + ", which its @Uses does not cover."));
        }
        List<Skill> unmet = claim.unmetBy(seen);
        if (!unmet.isEmpty()) {
            findings.add(new Finding(SudokuMistakes.CLAIMS_TOO_MUCH,
                    "Its @Uses promises " + Skill.inWords(unmet) + ", which it was not seen to use."));
        }
    }

    /** The points depend on the method, so where the probes did not settle that, the instructor must. */
    private void flagWhatTheProbesLeftOpen() {
        List<Skill> lacking = rule.lackingIn(seen);
        if (rule.noGuessing() && takesDigitsBack()) {
            flags.add(Flag.Kind.UNCLEAR_EVIDENCE.because("it takes digits back, so it may guess"));
        } else if (rule.noGuessing() && probing.isInconclusive()) {
            flags.add(Flag.Kind.UNCLEAR_EVIDENCE.because("it may guess"));
        } else if (!lacking.isEmpty() && probing.isInconclusive()) {
            flags.add(Flag.Kind.UNCLEAR_EVIDENCE.because("it may use " + Skill.inWords(lacking)));
        }
    }

    private boolean takesDigitsBack() {
        return boards.stream().filter(board -> !board.puzzle().isCount() && board.endedAs(Outcome.SOLVED))
                .anyMatch(board -> board.attempt().moves().tookBack());
    }

    private MethodSeen inWords() {
        MethodLabel unclaimed = MethodLabels.of(Claim.NONE, seen);
        // A claim is worth nothing from a program that shows no method but its memory.
        boolean hasOnlyMemory = !seen.fitsAMethod() && !problemsWhere(ByHeart.YES).isEmpty();
        MethodLabel label = hasOnlyMemory ? unclaimed : MethodLabels.of(claim, seen);
        String heading = "Method: ";
        if (!seen.fitsAMethod()) {
            // The label is then the student's own claim, or else says itself that the method is not known.
            heading = label.equals(unclaimed) ? "" : "Method claimed: ";
        }
        boolean ran = seen.approach() != Observation.Approach.NONE;
        String sentence = ran ? heading + label + ". Seen to use " + seen.inWords() + "." : "";
        MethodSeen.TableCells cells = new MethodSeen.TableCells(claim.toString(), seen.toString(), seen.inBrief());
        return new MethodSeen(ran, label, cells, sentence);
    }

    private List<String> problemsWhere(ByHeart byHeart) {
        return boards.stream().filter(board -> board.byHeart() == byHeart).map(board -> board.run().problem().name())
                .toList();
    }
}
