package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.MethodRule;
import sudoku.grader.assignment.Paper;
import sudoku.grader.assignment.Problem;
import sudoku.grader.assignment.Skill;
import sudoku.grader.compile.Program;
import sudoku.grader.compile.Rejection;
import sudoku.grader.compile.StyleFault;
import sudoku.grader.diagnose.Diagnosis;
import sudoku.grader.diagnose.Finding;
import sudoku.grader.diagnose.Listing;
import sudoku.grader.diagnose.Mistake;
import sudoku.grader.diagnose.Troubles;
import sudoku.grader.recognise.Claim;
import sudoku.grader.recognise.MethodLabel;
import sudoku.grader.recognise.Observation;
import sudoku.grader.run.child.Attempt;

/** Turns what one submission did into its grade: points, flags, and what to fix. */
public final class Marker {
    private static final String ONCE_SOLVING = "Counts once a puzzle is solved.";
    private static final int RULES_THAT_COST_ALL = 5;
    private static final int MOST_STYLE_FAULTS_SHOWN = 8;

    private final Paper paper;
    private final Assignment assignment;
    private final Listing listing;
    private final Troubles troubles;
    private final Marksheet sheet = new Marksheet();
    private final TestMarker tests;

    /** A marker for one submission, whose sources these are. */
    public Marker(Paper paper, Suites suites, Listing listing) {
        this.paper = paper;
        this.listing = listing;
        assignment = paper.assignment();
        troubles = new Troubles(assignment.limits(), listing);
        tests = new TestMarker(paper, suites, troubles, sheet);
    }

    /** The grade of a submission that could not be run. */
    public Grade mark(Rejection rejection) {
        Outcome outcome = Outcome.valueOf(rejection.cause().name());
        List<Finding.Excerpt> line = listing.quote(rejection.remark()).stream()
                .map(excerpt -> new Finding.Excerpt(excerpt.where(), excerpt.code(), "")).toList();
        String detail = line.stream().map(excerpt -> excerpt.where() + ": ").findFirst().orElse("")
                + rejection.remark().text();
        paper.problems().forEach(problem -> sheet.add(Judge.verdict(problem, outcome, detail)));
        sheet.add(new Finding(Mistake.valueOf(rejection.cause().name()), rejection.remark().text()).at(line));
        sheet.add(new Credit("method", 0, assignment.method().points(), ""));
        tests.mark(List.of(), List.of());
        sheet.add(new Credit("style", 0, assignment.style().points(), ""));
        return sheet.finish(new Grade.Method(List.of(), Observation.NONE,
                MethodLabel.of(new Claim(Set.of()), Observation.NONE)), OptionalLong.empty());
    }

    /** The grade of a program. */
    public Grade mark(Program program, Evidence evidence, List<StyleFault> styleFaults) {
        Claim claim = new Claim(program.claim());
        Observation seen = evidence.seen();
        if (!program.rivals().isEmpty()) {
            sheet.flag("several solvers: graded " + program.solver() + ", not " + program.rivals());
        }
        markPuzzles(evidence);
        markMethod(seen);
        markClaim(claim, seen);
        tests.mark(evidence.visibleTests(), evidence.hiddenTests());
        markStyle(styleFaults);
        // A claim is worth nothing from a program that shows no method but its memory.
        boolean onlyMemory = !evidence.byHeart().isEmpty() && !seen.fitsAMethod();
        MethodLabel label = MethodLabel.of(onlyMemory ? new Claim(Set.of()) : claim, seen);
        return sheet.finish(new Grade.Method(program.claim().stream().sorted().toList(), seen, label),
                evidence.finishedRace(paper) ? OptionalLong.of(evidence.race().orElseThrow().cpuTime().toMillis())
                        : OptionalLong.empty());
    }

    private void markPuzzles(Evidence evidence) {
        List<Problem> problems = paper.problems();
        List<Verdict> verdicts = IntStream.range(0, problems.size()).mapToObj(index -> evidence.attempts().get(index)
                .map(attempt -> Judge.verdictOn(problems.get(index), attempt, troubles))
                .orElse(Judge.verdict(problems.get(index), Outcome.NO_SOLVER, "No class implements SolutionCounter.")))
                .toList();
        Set<Outcome> onNines = IntStream.range(0, problems.size())
                .filter(index -> problems.get(index).puzzle().size() == 9)
                .mapToObj(index -> verdicts.get(index).outcome())
                .collect(Collectors.toSet());
        Diagnosis diagnosis = new Diagnosis(troubles, evidence.seen(),
                onNines.contains(Outcome.SOLVED) && Set.of(Outcome.SOLVED, Outcome.STUCK).containsAll(onNines));
        // The first example of a mistake is the one that is shown, so it should be one that can be.
        IntStream.range(0, problems.size()).boxed().filter(index -> !verdicts.get(index).credited())
                .sorted((one, other) -> Boolean.compare(problems.get(one).hidden(), problems.get(other).hidden()))
                .forEach(index -> sheet.add(findingOn(problems.get(index), evidence, index, diagnosis)));
        withhold(verdicts, evidence).forEach(sheet::add);
    }

    private static Finding findingOn(Problem problem, Evidence evidence, int index, Diagnosis diagnosis) {
        return evidence.attempts().get(index)
                .map((Attempt attempt) -> diagnosis.of(problem, attempt, Judge.boardOf(problem, attempt.standing())))
                .orElseGet(() -> new Finding(Mistake.NO_COUNTER, "No class implements sudoku.SolutionCounter.")
                        .about(List.of(problem.puzzle().name())));
    }

    private List<Verdict> withhold(List<Verdict> verdicts, Evidence evidence) {
        List<String> byHeart = evidence.byHeart().stream().map(problem -> problem.puzzle().name()).toList();
        if (!byHeart.isEmpty()) {
            sheet.flag("known by heart: solves " + String.join(", ", byHeart) + " but not relabelled copies");
            sheet.add(new Finding(Mistake.KNOWN_BY_HEART, "With the digits renamed and nothing else changed, it fails."
                    + " These puzzles earn no points.").about(byHeart));
        }
        boolean guessed = assignment.method().noGuessing() && evidence.seen().shows(Skill.SEARCH);
        if (guessed) {
            sheet.flag("searches, where no guessing is allowed");
            sheet.add(new Finding(Mistake.GUESSES, "It finished a board that no deduction can finish, so it must have"
                    + " guessed. Its puzzles earn no points."));
        }
        return verdicts.stream()
                .map(verdict -> byHeart.contains(verdict.puzzle()) ? verdict.withoutCredit("Known by heart.") : verdict)
                .map(verdict -> guessed ? verdict.withoutCredit("Guessing is not allowed.") : verdict)
                .toList();
    }

    private void markMethod(Observation seen) {
        MethodRule rule = assignment.method();
        List<Skill> lacking = rule.required().stream().filter(skill -> !seen.shows(skill)).toList();
        boolean earned = lacking.isEmpty() && sheet.hasSolvedAny();
        String why = lacking.isEmpty() ? ONCE_SOLVING : "Not seen: " + Skill.inWords(lacking) + ".";
        sheet.add(new Credit("method", earned ? rule.points() : 0, rule.points(), earned ? "" : why));
        // Anything found on a puzzle says better what is lacking.
        if (!lacking.isEmpty() && !sheet.hasFindings()) {
            sheet.add(new Finding(Mistake.LACKS_THE_METHOD, "It was not seen to use " + Skill.inWords(lacking) + "."));
        }
    }

    private void markClaim(Claim claim, Observation seen) {
        List<Skill> more = new ArrayList<>(claim.exceededBy(seen));
        // There is no way to claim it, so a student who was told to use it cannot be blamed.
        more.removeIf(skill -> skill == Skill.BEYOND_SINGLES && assignment.method().required().contains(skill));
        if (!more.isEmpty()) {
            sheet.flag("false claim: also uses " + Skill.inWords(more));
            sheet.add(new Finding(Mistake.CLAIMS_TOO_LITTLE,
                    "It uses " + Skill.inWords(more) + ", which its @Uses does not cover."));
        }
        if (!claim.unmetBy(seen).isEmpty()) {
            sheet.add(new Finding(Mistake.CLAIMS_TOO_MUCH,
                    "Its @Uses promises " + Skill.inWords(claim.unmetBy(seen)) + ", which it was not seen to use."));
        }
    }

    private void markStyle(List<StyleFault> faults) {
        List<String> broken = faults.stream().map(StyleFault::rule).distinct().toList();
        double worth = assignment.style().points();
        double share = broken.contains("Unreadable") ? 0
                : Math.max(0, 1 - (double) broken.size() / RULES_THAT_COST_ALL);
        String detail = broken.isEmpty() ? "" : "Broken: " + String.join(", ", broken) + ".";
        sheet.add(sheet.hasSolvedAny() ? new Credit("style", worth * share, worth, detail)
                : new Credit("style", 0, worth, ONCE_SOLVING));
        if (!broken.isEmpty()) {
            Stream<StyleFault> firstOfEach = broken.stream()
                    .flatMap(rule -> faults.stream().filter(fault -> fault.rule().equals(rule)).limit(2));
            sheet.add(new Finding(Mistake.STYLE, "Checkstyle has " + faults.size()
                    + (faults.size() == 1 ? " remark." : " remarks."))
                    .at(firstOfEach.flatMap(fault -> listing.quote(fault.remark()).stream())
                            .limit(MOST_STYLE_FAULTS_SHOWN).toList()));
        }
    }
}
