package sudoku.grader.judge;

import java.math.BigDecimal;
import java.time.Duration;
import sudoku.grader.assignment.Limits;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.kinds.JudgedFailure;
import sudoku.grader.program.Contract;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Fault;
import sudoku.runtime.child.Outcome;

/** Says why student code did not return. */
public record FailureJudge(Limits limits, Contract contract, SourceQuotes quotes, MissingFiles missingFiles) {
    /** For {@link Fault#inWords}. A finding quotes the lines, so its sentence need not name the place. */
    private static final String NO_PLACE = "";

    /** The attempt must not have returned. */
    public JudgedFailure judge(Attempt attempt) {
        Finding finding = findingOn(attempt).at(quotes.quote(attempt.fault()));
        return switch (attempt.end()) {
            case TIMEOUT, RETURNED_LATE, ASLEEP, OUT_OF_STEPS ->
                new JudgedFailure(Outcome.TIMEOUT, finding.text(), finding);
            case OUT_OF_MEMORY -> new JudgedFailure(Outcome.OUT_OF_MEMORY, finding.text(), finding);
            case REFUSED -> new JudgedFailure(Outcome.FORBIDDEN, finding.withItsPlace(), finding);
            case UNRESOLVED -> new JudgedFailure(Outcome.COMPILE_ERROR, finding.withItsPlace(), finding);
            default -> new JudgedFailure(Outcome.CRASHED, finding.text(), finding);
        };
    }

    private Finding findingOn(Attempt attempt) {
        Fault fault = attempt.fault();
        String limit = "the limit of " + seconds(limits.cpuTime()) + " s.";
        return switch (attempt.end()) {
            case TIMEOUT -> new Finding(Mistakes.TOO_SLOW, "It was still running at " + limit);
            case RETURNED_LATE -> new Finding(Mistakes.TOO_SLOW, "It returned just after " + limit);
            case OUT_OF_STEPS -> new Finding(Mistakes.OUT_OF_STEPS,
                    "It was stopped after " + WorkBudget.inWords(attempt.work())
                    + ", with no answer yet. Its clock goes by its steps, and then showed " + limit);
            case TEST_TIMEOUT -> new Finding(Mistakes.TOO_SLOW, fault.message());
            case ASLEEP -> new Finding(Mistakes.SLEEPS, "It slept or waited for twice as long as it may work.");
            case OUT_OF_MEMORY ->
                new Finding(Mistakes.OUT_OF_MEMORY, "It used up its " + limits.memoryMb() + " MB of memory.");
            case EXITED -> onExit(fault);
            case TOO_MANY_THREADS -> new Finding(Mistakes.TOO_MANY_THREADS, "It had more than 64 threads at once.");
            case REFUSED -> new Finding(Mistakes.FORBIDDEN, fault.message());
            case UNRESOLVED -> new Finding(Mistakes.COMPILE_ERROR, fault.message());
            case NO_INPUT -> new Finding(Mistakes.READS_INPUT, fault.inWords(NO_PLACE));
            case CRASHED -> onCrash(fault);
            case RETURNED, HELD_UP, LOST -> new Finding(Mistakes.CRASHES, "Its program ended without an answer.");
        };
    }

    private Finding onCrash(Fault fault) {
        return missingFiles.behind(fault).orElse(new Finding(Mistakes.behind(fault), fault.inWords(NO_PLACE)));
    }

    private Finding onExit(Fault fault) {
        if (contract.form() != Contract.Form.MAIN) {
            return new Finding(Mistakes.EXITS, "It called System.exit, and so never returned.");
        }
        String advice = "Any status but 0 says that the program has failed. Print the answer, and end normally.";
        return new Finding(Mistakes.EXITS.withAdvice(advice), "It called System.exit(" + fault.message() + ").");
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }
}
