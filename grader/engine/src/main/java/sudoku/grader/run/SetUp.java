package sudoku.grader.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Remark;
import sudoku.grader.program.Statement;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Part;
import sudoku.runtime.child.Reply;
import sudoku.runtime.child.Request;

/**
 * Which of a notebook's statements can be run before each puzzle, as learnt by trying them. One that loops, fills the
 * heap or makes a forbidden call costs nothing: the rest go on without it, as they did for the student.
 */
public final class SetUp {
    /** All the statements together may take this many times an assignment's limit. */
    private static final int LIMITS_IN_ALL = 3;
    /** A statement that only tries the solver out is kept only if so many like it would fit in the limit. */
    private static final int TRIALS_IN_A_LIMIT = 10;

    private final String notebook;
    private final Duration limit;
    private final List<Statement> statements;
    private final List<Caveat> caveats = new ArrayList<>();
    /** The variables that may not hold what they did in the kernel. */
    private final Set<String> unknownVariables = new HashSet<>();
    /** Experiments with the solver that were stopped, perhaps before they had put its settings back. */
    private final List<Statement> halfDone = new ArrayList<>();
    /** Those that throw in the kernel too. */
    private final List<Statement> throwing = new ArrayList<>();

    private SetUp(List<Statement> picked, String notebook, Duration limit) {
        this.notebook = notebook;
        this.limit = limit;
        statements = new ArrayList<>(picked);
    }

    /** Tries the statements that were picked from this notebook, in a session that has no set-up of its own. */
    public static SetUp byTrying(Session session, List<Statement> picked, String notebook, Duration limit) {
        SetUp setUp = new SetUp(picked, notebook, limit);
        setUp.tryUntilNoneIsTooCostly(session);
        return setUp;
    }

    /** The statements to run before each request. */
    public List<Statement> statements() {
        return statements.stream()
                .filter(statement -> statement.role() != Statement.Role.OTHER && !halfDone.contains(statement))
                .toList();
    }

    /** The first that throws in the kernel too, and so keeps code that the solver needs from being entered. */
    public Optional<Statement> firstThatEndsItsCell() {
        return throwing.stream().filter(Statement::guardsCode).findFirst();
    }

    /** The statements that may have set something up for the solver, but could not be run to their end. */
    public List<Caveat> caveats() {
        return List.copyOf(caveats);
    }

    private void tryUntilNoneIsTooCostly(Session session) {
        while (!statements.isEmpty()) {
            List<String> classes = statements.stream().map(Statement::className).toList();
            Reply reply = session.ask(Request.tryStatements(classes, limit), statements.size());
            List<Attempt> attempts = reply.parts().stream().map(Part::attempt).toList();
            OptionalInt tooCostly = reply.attempt().returned() ? tooCostlyAmong(attempts) : stoppedAmong(attempts);
            if (tooCostly.isEmpty()) {
                for (int index = 0; index < attempts.size(); index++) {
                    note(statements.get(index), attempts.get(index));
                }
                return;
            }
            Statement leftOut = statements.remove(tooCostly.getAsInt());
            doWithout(leftOut, Caveat.Topic.UNFINISHED_SET_UP,
                    "The grader left this statement out, since it needs more time or memory than a solver has.");
        }
    }

    /** The index of the statement in which a run was stopped. If the child could not say, the last is blamed. */
    private OptionalInt stoppedAmong(List<Attempt> attempts) {
        int begun = attempts.isEmpty() ? statements.size() : attempts.size();
        return OptionalInt.of(begun - 1);
    }

    /** The index of the first that is too costly by itself; or if they are only so together, that of the slowest. */
    private OptionalInt tooCostlyAmong(List<Attempt> attempts) {
        Duration total = Duration.ZERO;
        int slowest = 0;
        for (int index = 0; index < attempts.size(); index++) {
            Attempt attempt = attempts.get(index);
            if (isTooCostly(statements.get(index), attempt)) {
                return OptionalInt.of(index);
            }
            total = total.plus(attempt.cpuTime());
            if (isLonger(attempt.cpuTime(), attempts.get(slowest).cpuTime())) {
                slowest = index;
            }
        }
        return isLonger(total, limit.multipliedBy(LIMITS_IN_ALL)) ? OptionalInt.of(slowest) : OptionalInt.empty();
    }

    private boolean isTooCostly(Statement statement, Attempt attempt) {
        if (attempt.end() == Attempt.End.OUT_OF_MEMORY || attempt.end() == Attempt.End.RETURNED_LATE) {
            return true;
        }
        return statement.role() == Statement.Role.TRIAL
                && isLonger(attempt.cpuTime().multipliedBy(TRIALS_IN_A_LIMIT), limit);
    }

    private void note(Statement statement, Attempt attempt) {
        boolean wasRefused = attempt.end() == Attempt.End.REFUSED;
        String refusal = attempt.fault().message();
        if (wasRefused && statement.runsTheSolver()) {
            halfDone.add(statement);
            doWithout(statement, Caveat.Topic.OTHER, "The grader left this statement out. " + refusal);
        } else if (wasRefused) {
            doWithout(statement, Caveat.Topic.FORBIDDEN_SET_UP,
                    "This statement was stopped, so the solver does not get what it works out. " + refusal);
        } else if (attempt.end() == Attempt.End.NO_INPUT) {
            doWithout(statement, Caveat.Topic.UNFINISHED_SET_UP,
                    "This statement reads input, and nobody types in grading.");
        } else if (!Collections.disjoint(statement.variables(), unknownVariables)) {
            // If it throws here, that may only be for want of a value that it had in the kernel.
            unknownVariables.addAll(statement.variables());
        } else if (!attempt.returned()) {
            throwing.add(statement);
        }
    }

    private void doWithout(Statement statement, Caveat.Topic topic, String why) {
        unknownVariables.addAll(statement.variables());
        if (statement.role() == Statement.Role.SET_UP) {
            caveats.add(new Caveat(topic, new Remark(notebook, statement.line(), why)));
        }
    }

    private static boolean isLonger(Duration time, Duration other) {
        return time.compareTo(other) > 0;
    }
}
