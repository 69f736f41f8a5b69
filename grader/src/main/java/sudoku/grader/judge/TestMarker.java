package sudoku.grader.judge;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.compile.EntryPoint;
import sudoku.grader.compile.Suite;
import sudoku.grader.diagnose.Finding;
import sudoku.grader.diagnose.Mistake;
import sudoku.grader.diagnose.Troubles;
import sudoku.grader.run.child.Attempt;

/** Marks the JUnit tests. The points are shared among the suite's tests, so one that did not run counts as failed. */
record TestMarker(Assignment.Tests points, Suites suites, Troubles troubles, Marksheet sheet) {
    private static final Pattern LINKAGE_ERROR = Pattern.compile(
            "NoSuch(Method|Field)Error|NoClassDefFoundError|IllegalAccessError|IncompatibleClassChangeError");

    void markNotRun() {
        markSuite(suites.visible(), List.of(), false, points.visible());
        markSuite(suites.hidden(), List.of(), true, points.hidden());
    }

    /** Takes an attempt for each test. */
    void mark(EntryPoint entry, List<Attempt> visible, List<Attempt> hidden) {
        markSuite(suites.visible(), visible, false, points.visible());
        markSuite(suites.hidden(), hidden, true, points.hidden());
        if (Stream.concat(visible.stream(), hidden.stream()).allMatch(Attempt::returned)) {
            return;
        }
        if (!entry.idleStarter().isEmpty()) {
            String why = "The tests call " + entry.idleStarter() + ", which is still the starter's, and not "
                    + entry.name() + ".";
            sheet.add(new Finding(Mistake.DOES_NOT_FIT_THE_TESTS, why));
            sheet.flag("may have cost points: " + why);
            return;
        }
        for (int index = 0; index < visible.size(); index++) {
            if (!visible.get(index).returned()) {
                String test = suites.visible().tests().get(index).name();
                sheet.add(onFailure(test, visible.get(index)));
                if (suites.visible().testsOfParts().contains(test)) {
                    sheet.noteBrokenPart();
                }
            }
        }
        long failed = hidden.stream().filter(attempt -> !attempt.returned()).count();
        if (failed > 0) {
            sheet.add(new Finding(Mistake.FAILS_HIDDEN_TESTS, "It fails " + failed + " of " + hidden.size() + "."
                    + (suites.hidden().misfit().isEmpty() ? "" : " They do not compile against your classes.")));
        }
    }

    private void markSuite(Suite suite, List<Attempt> attempts, boolean hidden, double worth) {
        List<TestResult> results = IntStream.range(0, suite.tests().size())
                .mapToObj(index -> new TestResult(suite.tests().get(index).name(), hidden,
                        !attempts.isEmpty() && attempts.get(index).returned()))
                .toList();
        results.forEach(sheet::add);
        long passed = results.stream().filter(TestResult::passed).count();
        if (!results.isEmpty()) {
            sheet.add(new Credit(hidden ? Credit.HIDDEN_TESTS : "visible tests", worth * passed / results.size(),
                    worth, passed + " of " + results.size() + " passed."));
        }
    }

    private Finding onFailure(String test, Attempt attempt) {
        List<String> about = List.of(test.substring(test.lastIndexOf('.') + 1));
        String type = attempt.fault().type();
        if (!suites.visible().misfit().isEmpty() && LINKAGE_ERROR.matcher(type).matches()) {
            return new Finding(Mistake.DOES_NOT_FIT_THE_TESTS, "The tests do not compile against your classes: "
                    + suites.visible().misfit()).about(about);
        }
        Finding trouble = troubles.diagnose(attempt);
        boolean assertion = (type.startsWith("Assertion") || type.equals("MultipleFailuresError"))
                && !attempt.fault().message().isEmpty();
        // A message of several lines mostly has a board in it.
        String[] lines = (assertion ? attempt.fault().message() : trouble.text()).split("\\R", 2);
        return new Finding(Mistake.FAILS_A_TEST, about, test + ": " + lines[0],
                Optional.of(new Finding.Figure("", lines[lines.length - 1])).filter(rest -> lines.length > 1),
                trouble.code());
    }
}
