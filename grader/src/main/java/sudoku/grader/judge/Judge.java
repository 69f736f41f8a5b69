package sudoku.grader.judge;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.Board;
import sudoku.Move;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Problem;
import sudoku.grader.compile.Program;
import sudoku.grader.compile.Rejection;
import sudoku.grader.run.child.Attempt;

/** Decides what each attempt is worth. It replays the child's moves on a board of its own, and trusts nothing else. */
public final class Judge {
    private final Assignment assignment;

    /** A judge of this assignment's problems. */
    public Judge(Assignment assignment) {
        this.assignment = assignment;
    }

    /** The grade of a student whose submission could not be run. */
    public Grade grade(String student, Rejection rejection) {
        Outcome outcome = switch (rejection.cause()) {
            case COMPILE_ERROR -> Outcome.COMPILE_ERROR;
            case FORBIDDEN -> Outcome.FORBIDDEN;
            case NO_SOLVER -> Outcome.NO_SOLVER;
        };
        List<Verdict> verdicts = assignment.problems().stream()
                .map(problem -> new Verdict(problem, outcome, rejection.explanation()))
                .toList();
        return new Grade(student, false, Set.of(), verdicts, List.of());
    }

    /** The grade of a student whose program made these attempts, one for each problem. */
    public Grade grade(String student, Program program, List<Attempt> attempts) {
        List<Verdict> verdicts = IntStream.range(0, attempts.size())
                .mapToObj(i -> verdict(assignment.problems().get(i), attempts.get(i)))
                .toList();
        List<String> flags = program.rivals().isEmpty() ? List.of()
                : List.of("several solvers: graded " + program.solver() + ", not " + program.rivals());
        return new Grade(student, true, program.claim(), verdicts, flags);
    }

    private Verdict verdict(Problem problem, Attempt attempt) {
        return switch (attempt.end()) {
            case RETURNED -> verdictOnBoard(problem, attempt.standing());
            case TIMEOUT -> new Verdict(problem, Outcome.TIMEOUT, attempt.detail() + "Still running at the limit of "
                    + seconds(assignment.limits().cpuTime()) + " s. A solver that is stuck should return.");
            case OUT_OF_MEMORY -> new Verdict(problem, Outcome.OUT_OF_MEMORY,
                    attempt.detail() + "Used up its " + assignment.limits().memoryMb() + " MB of memory.");
            case CRASHED -> new Verdict(problem, Outcome.CRASHED, attempt.detail());
        };
    }

    /** Judges the board that these placements make of the problem's puzzle. */
    public static Verdict verdictOnBoard(Problem problem, List<Move> standing) {
        Board board = problem.puzzle().board();
        try {
            standing.forEach(move -> board.place(move.cell(), move.digit()));
        } catch (IllegalArgumentException e) {
            return new Verdict(problem, Outcome.WRONG, e.getMessage());
        }
        Board solution = Board.parse(problem.solution());
        List<Move> wrong = standing.stream().filter(move -> move.digit() != solution.digitAt(move.cell())).toList();
        if (!wrong.isEmpty()) {
            return new Verdict(problem, Outcome.WRONG, describeWrong(wrong));
        }
        int left = board.emptyCells().size();
        return left == 0 ? new Verdict(problem, Outcome.SOLVED, "")
                : new Verdict(problem, Outcome.STUCK, left + (left == 1 ? " cell is" : " cells are") + " left.");
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }

    private static String describeWrong(List<Move> wrong) {
        Move first = wrong.get(0);
        if (first.byFill()) {
            return "Wrong cells: " + wrong.stream().map(Move::cell).toList() + ".";
        }
        return "The earliest wrong digit that was never taken back is move " + first.number() + ", " + first + ".";
    }
}
