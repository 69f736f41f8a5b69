package sudoku.grader.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.grader.program.Caveat;
import sudoku.grader.program.Remark;
import sudoku.grader.program.Statement;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Part;
import sudoku.runtime.child.Reply;
import sudoku.runtime.child.Request;

/**
 * Tries a notebook's statements once, to learn which of them can be run before each puzzle. One that loops, fills the
 * heap or makes a forbidden call costs nothing: the rest go on without it, as they did for the student.
 */
public final class SetUp {
    /** All the statements together may take this many times an assignment's limit. */
    private static final int LIMITS_IN_ALL = 3;
    /** A trial of the solver is worth repeating only while it takes less than this share of the limit. */
    private static final int TRIALS_IN_A_LIMIT = 10;

    private final String notebook;
    private final Duration limit;
    private final List<Statement> statements;
    private final List<Caveat> caveats = new ArrayList<>();
    /** The variables that may not hold what they did in the kernel. */
    private final Set<String> unknown = new HashSet<>();
    /** Experiments with the solver that were stopped, perhaps before they had put its settings back. */
    private final List<Statement> halfDone = new ArrayList<>();
    private final List<Statement> throwing = new ArrayList<>();

    /** Tries them in a session that has no set-up of its own. */
    public SetUp(Session session, List<Statement> picked, String notebook, Duration limit) {
        this.notebook = notebook;
        this.limit = limit;
        statements = new ArrayList<>(picked);
        boolean settled = false;
        while (!settled && !statements.isEmpty()) {
            Reply reply = session.ask(Request.tryStatements(statements.stream().map(Statement::className).toList(),
                    limit), statements.size());
            List<Attempt> attempts = reply.parts().stream().map(Part::attempt).toList();
            OptionalInt tooCostly = reply.attempt().returned() ? tooCostlyAmong(attempts)
                    : OptionalInt.of(attempts.isEmpty() ? statements.size() - 1 : attempts.size() - 1);
            settled = tooCostly.isEmpty();
            if (settled) {
                IntStream.range(0, attempts.size()).forEach(index -> note(statements.get(index), attempts.get(index)));
            } else {
                doWithout(statements.remove(tooCostly.getAsInt()), Caveat.Topic.UNFINISHED_SET_UP, "The grader left"
                        + " this statement out, since it needs more time or memory than a solver has.");
            }
        }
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

    private OptionalInt tooCostlyAmong(List<Attempt> attempts) {
        OptionalInt first = IntStream.range(0, attempts.size()).filter(index -> switch (attempts.get(index).end()) {
            case OUT_OF_MEMORY, RETURNED_LATE -> true;
            default -> statements.get(index).role() == Statement.Role.TRIAL
                    && attempts.get(index).cpuTime().multipliedBy(TRIALS_IN_A_LIMIT).compareTo(limit) > 0;
        }).findFirst();
        List<Duration> times = attempts.stream().map(Attempt::cpuTime).toList();
        boolean tooLong = times.stream().reduce(Duration.ZERO, Duration::plus)
                .compareTo(limit.multipliedBy(LIMITS_IN_ALL)) > 0;
        return first.isEmpty() && tooLong ? OptionalInt.of(times.indexOf(Collections.max(times))) : first;
    }

    private void note(Statement statement, Attempt attempt) {
        if (attempt.end() == Attempt.End.REFUSED && statement.runsTheSolver()) {
            halfDone.add(statement);
            doWithout(statement, Caveat.Topic.OTHER,
                    "The grader left this statement out. " + attempt.fault().message());
        } else if (attempt.end() == Attempt.End.REFUSED) {
            doWithout(statement, Caveat.Topic.FORBIDDEN_SET_UP, "This statement was stopped, so the solver does not get"
                    + " what it works out. " + attempt.fault().message());
        } else if (attempt.end() == Attempt.End.NO_INPUT) {
            doWithout(statement, Caveat.Topic.UNFINISHED_SET_UP,
                    "This statement reads input, and nobody types in grading.");
        } else if (!Collections.disjoint(statement.variables(), unknown)) {
            unknown.addAll(statement.variables());
        } else if (!attempt.returned()) {
            throwing.add(statement);
        }
    }

    private void doWithout(Statement statement, Caveat.Topic topic, String why) {
        unknown.addAll(statement.variables());
        if (statement.role() == Statement.Role.SET_UP) {
            caveats.add(new Caveat(topic, new Remark(notebook, statement.line(), why)));
        }
    }
}
