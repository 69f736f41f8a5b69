package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import sudoku.grader.diagnose.Finding;
import sudoku.grader.diagnose.Mistake;

/** A grade while it is being written. */
final class Marksheet {
    private final List<Verdict> verdicts = new ArrayList<>();
    private final List<Credit> credits = new ArrayList<>();
    private final List<TestResult> tests = new ArrayList<>();
    private final Map<Mistake, Finding> findings = new LinkedHashMap<>();
    private final List<String> flags = new ArrayList<>();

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

    void flag(String reason) {
        flags.add(reason);
    }

    boolean hasSolvedAny() {
        return verdicts.stream().anyMatch(Verdict::credited);
    }

    boolean hasFindings() {
        return !findings.isEmpty();
    }

    Grade finish(Grade.Method method, OptionalLong raceMillis) {
        List<String> compulsory = verdicts.stream().filter(Verdict::compulsory).map(Verdict::puzzle).toList();
        List<String> hidden = verdicts.stream().filter(Verdict::hidden).map(Verdict::puzzle).toList();
        // What comes with a board to look at is easier to mend than what showed only on hidden puzzles.
        Comparator<Finding> mostPressing = Comparator
                .comparing((Finding finding) -> finding.mistake().compareTo(Mistake.KNOWN_BY_HEART) > 0)
                .thenComparing(finding -> finding.about().stream().noneMatch(compulsory::contains))
                .thenComparing(finding -> finding.mistake().compareTo(Mistake.FAILS_A_TEST) > 0)
                .thenComparing(finding -> !finding.about().isEmpty() && hidden.containsAll(finding.about()))
                .thenComparing(Finding::mistake);
        return new Grade(method, verdicts, credits, tests, findings.values().stream().sorted(mostPressing).toList(),
                flags, raceMillis);
    }
}
