package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.MethodRule;
import sudoku.grader.assignment.Paper;
import sudoku.grader.assignment.Skill;
import sudoku.grader.compile.Caveat;
import sudoku.grader.compile.EntryPoint;
import sudoku.grader.compile.Program;
import sudoku.grader.compile.Rejection;
import sudoku.grader.compile.Remark;
import sudoku.grader.compile.StyleFault;
import sudoku.grader.diagnose.Finding;
import sudoku.grader.diagnose.Listing;
import sudoku.grader.diagnose.Mistake;
import sudoku.grader.diagnose.Troubles;
import sudoku.grader.recognise.Claim;
import sudoku.grader.recognise.MethodLabel;
import sudoku.grader.recognise.Observation;
import sudoku.grader.recognise.Recall;

/** Turns what one submission did into its grade: points, flags, and what to fix. */
public final class Marker {
    private static final String ONCE_SOLVING = "Counts once a puzzle is solved.";
    private static final int RULES_THAT_COST_ALL = 5;
    private static final int MOST_CAVEATS = 3;
    private static final int MOST_STYLE_FAULTS_SHOWN = 8;

    private final Paper paper;
    private final Assignment assignment;
    private final Listing listing;
    private final Troubles troubles;
    private final Marksheet sheet = new Marksheet();

    /** A marker for one submission, whose sources these are. */
    public Marker(Paper paper, Listing listing) {
        this.paper = paper;
        this.listing = listing;
        assignment = paper.assignment();
        troubles = new Troubles(assignment.limits(), listing);
    }

    /** The grade of a submission that could not be run. */
    public Grade mark(Rejection rejection, Suites suites) {
        Finding finding = findingOf(mistakeOf(rejection.cause()), rejection.remark());
        Outcome outcome = switch (rejection.cause()) {
            case COMPILE_ERROR, UNSUPPORTED, BEYOND_THE_COMPILER -> Outcome.COMPILE_ERROR;
            case NAME_CLASH -> Outcome.FORBIDDEN;
            case CELL_THROWS, NO_SOLVER -> Outcome.NO_SOLVER;
        };
        paper.problems().forEach(problem -> sheet.add(Judge.verdict(problem, outcome, finding.withItsPlace())));
        sheet.add(finding);
        if (rejection.cause() != Rejection.Cause.COMPILE_ERROR && rejection.cause() != Rejection.Cause.NO_SOLVER) {
            sheet.flag("could not be run: " + finding.withItsPlace());
        }
        sheet.add(new Credit("method", 0, assignment.method().points(), ""));
        new TestMarker(assignment.tests(), suites, troubles, sheet).markNotRun();
        sheet.add(new Credit("style", 0, assignment.style().points(), ""));
        noteCaveats(rejection.caveats());
        return sheet.finish(paper.problems(), new Grade.Method(List.of(), Observation.NONE,
                MethodLabel.of(new Claim(Set.of()), Observation.NONE)), List.of(), OptionalLong.empty());
    }

    /** The grade of a program. */
    public Grade mark(Program program, Evidence evidence) {
        EntryPoint entry = program.entry();
        Claim claim = new Claim(entry.claim());
        Observation seen = evidence.seen();
        sheet.remark("Graded " + entry.description() + "." + (entry.empty() ? " Its solve method is empty." : ""));

        PuzzleMarker puzzles = new PuzzleMarker(assignment.method(), entry, evidence, troubles, sheet);
        puzzles.mark();
        markMethod(seen);
        new TestMarker(assignment.tests(), evidence.suites(), troubles, sheet)
                .mark(entry, evidence.visibleTests(), evidence.hiddenTests());
        if (!sheet.hasFindings()) {
            puzzles.noteFailureOnTheProbes();
        }
        markClaim(claim, seen);
        markStyle(evidence.styleFaults());

        Doubts doubts = new Doubts(assignment, evidence, troubles);
        doubts.flags().forEach(sheet::flag);
        doubts.onTheMethod().filter(any -> sheet.hasSolvedAny()).ifPresent(sheet::flag);
        noteRivals(entry);
        noteCaveats(program.caveats());
        // A claim is worth nothing from a program that shows no method but its memory.
        boolean onlyMemory = !seen.fitsAMethod()
                && evidence.puzzles().stream().anyMatch(each -> each.recall() == Recall.BY_HEART);
        MethodLabel label = MethodLabel.of(onlyMemory ? new Claim(Set.of()) : claim, seen);
        return sheet.finish(paper.problems(), new Grade.Method(entry.claim().stream().sorted().toList(), seen, label),
                program.repairs(), evidence.finishedRace(paper)
                        ? OptionalLong.of(evidence.race().orElseThrow().cpuTime().toMillis()) : OptionalLong.empty());
    }

    private static Mistake mistakeOf(Rejection.Cause cause) {
        return switch (cause) {
            case COMPILE_ERROR -> Mistake.COMPILE_ERROR;
            case UNSUPPORTED, BEYOND_THE_COMPILER -> Mistake.UNSUPPORTED;
            case NAME_CLASH -> Mistake.NAME_CLASH;
            case CELL_THROWS -> Mistake.NOT_AS_MEANT;
            case NO_SOLVER -> Mistake.NO_SOLVER;
        };
    }

    private Finding findingOf(Mistake mistake, Remark remark) {
        return new Finding(mistake, remark.text()).at(listing.quote(remark).stream()
                .map(excerpt -> new Finding.Excerpt(excerpt.where(), excerpt.code(), "")).toList());
    }

    /** A notebook is a place to try things, so its other solvers matter only if none earns full marks. */
    private void noteRivals(EntryPoint entry) {
        if (!entry.rivals().isEmpty() && (sheet.hasLostPoints() || !listing.sources().get(0).isNotebook())) {
            sheet.flag("several solvers: graded " + entry.name() + ", not " + entry.rivals());
        }
    }

    private void noteCaveats(List<Caveat> caveats) {
        for (Caveat caveat : caveats.stream().limit(sheet.hasLostPoints() ? MOST_CAVEATS : 0).toList()) {
            Finding finding = findingOf(switch (caveat.kind()) {
                case BROKEN_CELL -> Mistake.COMPILE_ERROR;
                case FORBIDDEN_SET_UP -> Mistake.FORBIDDEN;
                case HARMFUL_CELL, LIKELY_CAUSE, OTHER -> Mistake.NOT_AS_MEANT;
            }, caveat.remark());
            sheet.flag("may have cost points: " + finding.withItsPlace());
            if (caveat.kind() == Caveat.Kind.BROKEN_CELL || caveat.kind() == Caveat.Kind.HARMFUL_CELL
                    || caveat.kind() != Caveat.Kind.OTHER && !sheet.hasSolvedAny()) {
                sheet.add(finding);
            } else {
                sheet.remark("This may have cost points: " + finding.withItsPlace());
            }
        }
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
        double share = broken.contains(StyleFault.UNREADABLE) ? 0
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
