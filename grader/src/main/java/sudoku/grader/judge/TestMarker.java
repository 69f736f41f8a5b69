package sudoku.grader.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.grader.assignment.Paper;
import sudoku.grader.compile.Suite;
import sudoku.grader.diagnose.Finding;
import sudoku.grader.diagnose.Mistake;
import sudoku.grader.diagnose.Troubles;
import sudoku.grader.run.child.Attempt;

/** Marks the JUnit tests. The points are shared among the suite's tests, so one that did not run counts as failed. */
record TestMarker(Paper paper, Suites suites, Troubles troubles, Marksheet sheet) {
    /** Takes an attempt for each test; or none at all, if there was no program to test. */
    void mark(List<Attempt> visible, List<Attempt> hidden) {
        markSuite(suites.visible(), visible, false, paper.assignment().tests().visible());
        markSuite(suites.hidden(), hidden, true, paper.assignment().tests().hidden());
        for (int index = 0; index < visible.size(); index++) {
            if (!visible.get(index).returned()) {
                sheet.add(onFailure(suites.visible().tests().get(index).name(), visible.get(index)));
            }
        }
        long failed = hidden.stream().filter(attempt -> !attempt.returned()).count();
        if (failed > 0) {
            sheet.add(new Finding(Mistake.FAILS_HIDDEN_TESTS, "It fails " + failed + " of " + hidden.size() + "."));
        }
    }

    private void markSuite(Suite suite, List<Attempt> attempts, boolean hidden, double worth) {
        List<TestResult> results = IntStream.range(0, suite.tests().size())
                .mapToObj(index -> new TestResult(nameOf(suite.tests().get(index).name()), hidden,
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
        Finding trouble = troubles.diagnose(attempt);
        String type = attempt.fault().type();
        String what = trouble.text();
        if (type.startsWith("Assertion") || type.equals("MultipleFailuresError")) {
            what = attempt.fault().message();
        } else if (type.matches("NoSuch(Method|Field)Error|NoClassDefFoundError|IllegalAccessError|Incompatible.*")) {
            what = "It needs " + attempt.fault().message() + ". Keep the starter's names, types and package.";
        }
        // A message of several lines mostly has a board in it.
        String[] lines = what.split("\\R", 2);
        return new Finding(Mistake.FAILS_A_TEST, List.of(test.substring(test.indexOf('#') + 1)),
                nameOf(test) + ": " + lines[0], Optional.of(new Finding.Figure("", lines[lines.length - 1]))
                        .filter(rest -> lines.length > 1), trouble.code());
    }

    private static String nameOf(String test) {
        return test.replace('#', '.').replace('$', '.');
    }
}
