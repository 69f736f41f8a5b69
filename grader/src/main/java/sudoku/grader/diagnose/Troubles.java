package sudoku.grader.diagnose;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.regex.Pattern;
import sudoku.grader.assignment.Limits;
import sudoku.grader.run.child.Attempt;
import sudoku.grader.run.child.Fault;

/** Why student code did not return. */
public record Troubles(Limits limits, Listing listing) {
    /** The class that JShell puts around a snippet, which Java's messages name and the student has never seen. */
    private static final Pattern WRAPPER = Pattern.compile("\\$JShell\\$\\d+[A-Z]*[.$]");

    /** The trouble, with the student's lines. The attempt must not have returned. */
    public Finding diagnose(Attempt attempt) {
        Fault fault = attempt.fault();
        String limit = "the limit of " + seconds(limits.cpuTime()) + " s.";
        String threw = "It threw " + (fault.type().isEmpty() ? "an exception" : fault.type())
                + (fault.message().isEmpty() ? "." : ": " + WRAPPER.matcher(fault.message()).replaceAll(""));
        Finding finding = switch (attempt.end()) {
            case TIMEOUT -> new Finding(Mistake.TOO_SLOW, "It was still running at " + limit);
            case RETURNED_LATE -> new Finding(Mistake.TOO_SLOW, "It returned just after " + limit);
            case TEST_TIMEOUT -> new Finding(Mistake.TOO_SLOW, fault.message());
            case ASLEEP -> new Finding(Mistake.SLEEPS, "It slept or waited for twice as long as it may work.");
            case OUT_OF_MEMORY -> new Finding(Mistake.OUT_OF_MEMORY,
                    "It used up its " + limits.memoryMb() + " MB of memory.");
            case EXITED -> new Finding(Mistake.EXITS, "It called System.exit, and so never returned.");
            case TOO_MANY_THREADS -> new Finding(Mistake.TOO_MANY_THREADS, "It had more than 64 threads at once.");
            case REFUSED -> new Finding(Mistake.FORBIDDEN, fault.message());
            case UNRESOLVED -> new Finding(Mistake.COMPILE_ERROR, fault.message());
            case NO_INPUT -> new Finding(Mistake.READS_INPUT, threw);
            case CRASHED -> new Finding(kindOf(fault), threw);
            case RETURNED, HELD_UP, LOST -> new Finding(Mistake.CRASHES, "Its program ended without an answer.");
        };
        return finding.at(listing.quote(fault));
    }

    private static Mistake kindOf(Fault fault) {
        String message = fault.message();
        if (message.contains("counted from 1") || message.contains("none is number 0")) {
            return Mistake.COUNTS_FROM_ZERO;
        }
        if (message.contains("is a given")) {
            return Mistake.CHANGES_A_GIVEN;
        }
        return switch (fault.type()) {
            case "StackOverflowError" -> Mistake.ENDLESS_RECURSION;
            case "ConcurrentModificationException" -> Mistake.CHANGES_WHILE_LOOPING;
            case "ArrayIndexOutOfBoundsException" -> Mistake.OFF_THE_EDGE;
            default -> message.contains("is off the board") ? Mistake.OFF_THE_EDGE : Mistake.CRASHES;
        };
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }
}
