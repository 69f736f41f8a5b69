package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import sudoku.grader.assignment.Problem;
import sudoku.grader.diagnose.Finding;
import sudoku.grader.diagnose.Mistake;

/** A grade while it is being written. */
final class Marksheet {
    private final List<Verdict> verdicts = new ArrayList<>();
    private final List<Credit> credits = new ArrayList<>();
    private final List<TestResult> tests = new ArrayList<>();
    private final Map<Mistake, Finding> findings = new LinkedHashMap<>();
    private final List<String> remarks = new ArrayList<>();
    private final List<String> flags = new ArrayList<>();
    private boolean hasBrokenPart;

    void add(Verdict verdict) {
        verdicts.add(verdict);
    }

    /** A part that is worth nothing is left off. */
    void add(Credit credit) {
        if (credit.worth() > 0) {
            credits.add(credit);
        }
    }

    void add(TestResult test) {
        tests.add(test);
    }

    /** A mistake that has been found already is told once, by its first example, with all that it spoilt. */
    void add(Finding finding) {
        findings.merge(finding.mistake(), finding, (first, again) ->
                first.about(Stream.concat(first.about().stream(), again.about().stream()).toList()));
    }

    /** Notes that a test of one of the solver's parts fails. */
    void noteBrokenPart() {
        hasBrokenPart = true;
    }

    void remark(String sentence) {
        remarks.add(sentence);
    }

    void flag(String reason) {
        flags.add(reason);
    }

    boolean hasSolvedAny() {
        return verdicts.stream().anyMatch(Verdict::credited);
    }

    boolean hasFindings() {
        return !findings.isEmpty();
    }

    boolean hasLostPoints() {
        return !verdicts.stream().allMatch(Verdict::credited)
                || credits.stream().anyMatch(credit -> credit.points() < credit.worth());
    }

    Grade finish(List<Problem> problems, Grade.Method method, List<String> repairs, OptionalLong raceMillis) {
        List<Finding> ordered = findings.values().stream()
                .sorted(Comparator.comparing((Finding finding) -> Urgency.of(finding, problems, hasBrokenPart))
                        .thenComparing(Finding::mistake)).toList();
        return new Grade(method, verdicts, credits, tests, ordered, remarks, repairs, flags, raceMillis);
    }
}
