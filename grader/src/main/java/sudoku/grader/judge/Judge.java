package sudoku.grader.judge;

import java.util.List;
import sudoku.Board;
import sudoku.Move;
import sudoku.grader.assignment.Problem;
import sudoku.grader.diagnose.Finding;
import sudoku.grader.diagnose.Troubles;
import sudoku.grader.run.child.Attempt;

/** Decides whether an attempt is right. It replays the child's moves on a board of its own, and trusts nothing else. */
public final class Judge {
    private Judge() {
    }

    /** Judges the board that these placements make of the problem's puzzle. */
    public static Verdict verdictOnBoard(Problem problem, List<Move> standing) {
        Board board = boardOf(problem, standing);
        Board solution = Board.parse(problem.answer());
        List<Move> wrong = board.history().standing().isEmpty() ? List.of()
                : standing.stream().filter(move -> move.digit() != solution.digitAt(move.cell())).toList();
        if (!wrong.isEmpty()) {
            return verdict(problem, Outcome.WRONG, describeWrong(wrong));
        }
        int left = board.emptyCells().size();
        return left == 0 ? verdict(problem, Outcome.SOLVED, "")
                : verdict(problem, Outcome.STUCK, left + (left == 1 ? " cell is" : " cells are") + " left.");
    }

    static boolean isRight(Problem problem, Attempt attempt) {
        return attempt.returned() && (problem.isCount() ? attempt.answer().equals(problem.answer())
                : verdictOnBoard(problem, attempt.standing()).credited());
    }

    static Verdict verdictOn(Problem problem, Attempt attempt, Troubles troubles) {
        Verdict verdict;
        if (!attempt.returned()) {
            Finding trouble = troubles.diagnose(attempt);
            boolean inTheCode = attempt.end() == Attempt.End.REFUSED || attempt.end() == Attempt.End.UNRESOLVED;
            verdict = verdict(problem, outcomeOf(attempt.end()), inTheCode ? trouble.withItsPlace() : trouble.text());
        } else if (problem.isCount()) {
            verdict = attempt.answer().equals(problem.answer()) ? verdict(problem, Outcome.SOLVED, "")
                    : verdict(problem, Outcome.WRONG, "Counted " + attempt.answer() + ", not "
                            + problem.answer() + ".");
        } else {
            verdict = verdictOnBoard(problem, attempt.standing());
        }
        // Whatever a solver prints or throws could spell out a hidden puzzle.
        return verdict.telling(problem.hidden() ? "" : verdict.detail(), problem.hidden() ? "" : attempt.printed());
    }

    /** The puzzle with the placements made; without any, if they are not ones that a board would have taken. */
    static Board boardOf(Problem problem, List<Move> standing) {
        Board board = problem.puzzle().board();
        try {
            standing.forEach(move -> board.place(move.cell(), move.digit()));
            return board;
        } catch (IllegalArgumentException forged) {
            return problem.puzzle().board();
        }
    }

    static Verdict verdict(Problem problem, Outcome outcome, String detail) {
        return new Verdict(problem.puzzle().name(), outcome, outcome == Outcome.SOLVED, problem.points(),
                problem.hidden(), problem.compulsory(), detail, "");
    }

    private static Outcome outcomeOf(Attempt.End end) {
        return switch (end) {
            case TIMEOUT, RETURNED_LATE, ASLEEP -> Outcome.TIMEOUT;
            case OUT_OF_MEMORY -> Outcome.OUT_OF_MEMORY;
            case REFUSED -> Outcome.FORBIDDEN;
            case UNRESOLVED -> Outcome.COMPILE_ERROR;
            default -> Outcome.CRASHED;
        };
    }

    private static String describeWrong(List<Move> wrong) {
        Move first = wrong.get(0);
        if (first.byFill()) {
            return "Wrong cells: " + wrong.stream().map(Move::cell).toList() + ".";
        }
        return "The earliest wrong digit that was never taken back is move " + first.number() + ", " + first + ".";
    }
}
