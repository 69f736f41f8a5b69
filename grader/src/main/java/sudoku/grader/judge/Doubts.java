package sudoku.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.MethodRule;
import sudoku.grader.assignment.Skill;
import sudoku.grader.compile.StyleFault;
import sudoku.grader.compile.Suite;
import sudoku.grader.diagnose.Troubles;
import sudoku.grader.recognise.Observation;
import sudoku.grader.run.child.Attempt;

/** The reasons why a program's points might have come out otherwise. Each is a flag for the instructor. */
record Doubts(Assignment assignment, Evidence evidence, Troubles troubles) {
    /** Processor time varies by about this much between runs, so a result above this share of the limit could too. */
    private static final double CLOSE_TO_THE_LIMIT = 0.8;

    /** A puzzle or a test, and how the program did on it. */
    private record Named(String name, Attempt attempt) { }

    List<String> flags() {
        List<String> flags = new ArrayList<>();
        Stream.concat(attempts().map(Named::attempt), evidence.probing().attempts().stream())
                .filter(attempt -> attempt.end() == Attempt.End.REFUSED).findFirst()
                .ifPresent(attempt -> flags.add("forbidden call: " + troubles.diagnose(attempt).withItsPlace()));
        addIfAny(flags, "close to the time limit: ", attempt -> attempt.end() == Attempt.End.RETURNED_LATE
                || attempt.returned() && attempt.cpuTime().toMillis()
                        > CLOSE_TO_THE_LIMIT * assignment.limits().cpuTime().toMillis());
        addIfAny(flags, "a test's own timeout expired: ", attempt -> attempt.end() == Attempt.End.TEST_TIMEOUT);
        addIfAny(flags, "its JVM ended without an answer: ", attempt -> attempt.end() == Attempt.End.LOST);
        if (evidence.styleFaults().stream().anyMatch(fault -> fault.rule().equals(StyleFault.UNREADABLE))) {
            flags.add("Checkstyle could not read it");
        }
        return flags;
    }

    /** For a solver that earns points on puzzles: what the assignment asks of its method, and the probes left open. */
    Optional<String> onTheMethod() {
        MethodRule rule = assignment.method();
        Observation seen = evidence.seen();
        if (seen.shows(Skill.SEARCH)) {
            return Optional.empty();
        }
        boolean unread = evidence.probing().wasCutShort() || !seen.fitsAMethod()
                && seen.kind() != Observation.Kind.UNSOUND && seen.kind() != Observation.Kind.STOPS_EARLY;
        boolean tookBack = evidence.puzzles().stream().filter(each -> !each.problem().isCount())
                .flatMap(each -> each.attempt().stream().filter(attempt -> Judge.isRight(each.problem(), attempt)))
                .anyMatch(attempt -> attempt.moves().tookBack());
        if (rule.noGuessing() && (unread || tookBack)) {
            return Optional.of("unclear evidence: " + (tookBack ? "it takes digits back, so " : "") + "it may guess");
        }
        List<Skill> lacking = rule.required().stream().filter(skill -> !seen.shows(skill)).toList();
        return unread && !lacking.isEmpty() ? Optional.of("unclear evidence: it may use " + Skill.inWords(lacking))
                : Optional.empty();
    }

    private void addIfAny(List<String> flags, String start, Predicate<Attempt> doubtful) {
        List<String> names = attempts().filter(each -> doubtful.test(each.attempt())).map(Named::name).toList();
        if (!names.isEmpty()) {
            flags.add(start + String.join(", ", names));
        }
    }

    private Stream<Named> attempts() {
        Stream<Named> puzzles = evidence.puzzles().stream().flatMap(each -> each.attempt().stream()
                .map(attempt -> new Named(each.problem().puzzle().name(), attempt)));
        return Stream.concat(puzzles, Stream.concat(named(evidence.suites().visible(), evidence.visibleTests()),
                named(evidence.suites().hidden(), evidence.hiddenTests())));
    }

    private static Stream<Named> named(Suite suite, List<Attempt> attempts) {
        return IntStream.range(0, attempts.size())
                .mapToObj(index -> new Named(suite.tests().get(index).name(), attempts.get(index)));
    }
}
