package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Clash;
import sudoku.DigitSet;
import sudoku.SolutionCounter;
import sudoku.methods.CellChoice;
import sudoku.methods.CellDomains;
import sudoku.methods.Ending;
import sudoku.methods.UnitDomains;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.OffLimits;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Question;

/** Search. */
public final class Lesson5 {
    private static final List<Long> LIMITS_OF_COUNTING = List.of(30L, 3L, 1L);

    private Lesson5() {
    }

    /** The candidates of a cell from which unit domains reach a contradiction. */
    public static CheckResult checkRefuted(BiFunction<Board, Cell, DigitSet> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.lawful()) {
            for (Cell cell : Questions.someEmptyCells(board)) {
                probes.add(refutedProbe(board, cell, answer));
            }
        }
        return Exercise.check(probes, OffLimits.SEARCH.andNamed("assuming"));
    }

    /** The first of the empty cells with the fewest candidates. */
    public static CheckResult checkFewestCandidates(Function<Board, Cell> answer) {
        List<Board> boards = PracticeBoards.lawful();
        boards.removeIf(Board::isFull);
        boards.add(Board.empty(4));
        boards.add(Board.empty(9));
        List<Probe> probes = new ArrayList<>();
        for (Board board : boards) {
            Cell best = CellChoice.FEWEST_CANDIDATES.pick(board);
            Question question = Questions.pencilled(board, "fewestCandidates(board)");
            probes.add(question.returns(best, answer, actual -> fewestHint(board, actual, best)));
        }
        return Exercise.check(probes, OffLimits.SOLVERS.and("sudoku\\.methods\\.CellChoice#pick"));
    }

    /** The number of solutions, up to a limit. */
    public static CheckResult checkCountSolutions(SolutionCounter answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.all()) {
            // On a large board, a right answer may take for ever to come to a rule that was broken from the start.
            if (PracticeBoards.isSmall(board) || Clash.find(board).isEmpty()) {
                for (long limit : LIMITS_OF_COUNTING) {
                    probes.add(countProbe(board, limit, answer));
                }
            }
        }
        probes.add(countProbe(Board.empty(9), 2, answer).ifEndless("This board has more solutions than could ever be"
                + " visited. Stop searching as soon as the count reaches the limit."));
        return Exercise.check(probes, OffLimits.SEARCH);
    }

    private static Probe refutedProbe(Board board, Cell cell, BiFunction<Board, Cell, DigitSet> answer) {
        DigitSet refuted = Answers.digitsWhere(CellDomains.candidates(board, cell),
                digit -> assuming(board, cell, digit) == Ending.CONTRADICTION);
        Question question = Questions.aboutCell(board, cell, "refuted");
        return question.returns(refuted, copy -> answer.apply(copy, cell),
                actual -> refutedHint(board, cell, Hints.differing(actual, refuted)));
    }

    private static Probe countProbe(Board board, long limit, SolutionCounter answer) {
        long solutions = PracticeBoards.SEARCH.count(board, limit);
        Question question = new Question(board, "countSolutions(board, " + limit + ")");
        return question.returns(solutions, copy -> answer.count(copy, limit),
                actual -> countHint(board, limit, actual));
    }

    private static String refutedHint(Board board, Cell cell, int digit) {
        if (!CellDomains.candidates(board, cell).contains(digit)) {
            return digit + " is not a candidate of " + cell + ".";
        }
        String ending = switch (assuming(board, cell, digit)) {
            case CONTRADICTION -> "ends in a contradiction.";
            case SOLVED -> "finds a solution.";
            default -> "gets stuck, which proves nothing.";
        };
        return "On this board with just " + cell + " = " + digit + " added, deduce " + ending;
    }

    private static String fewestHint(Board board, Cell actual, Cell best) {
        if (!board.cells().contains(actual)) {
            return "That is not a cell of this board.";
        }
        if (!board.isEmpty(actual)) {
            return Hints.onCell(board, actual);
        }
        if (CellDomains.candidates(board, actual).size() == CellDomains.candidates(board, best).size()) {
            return actual + " has as few candidates, but " + best + " comes first in reading order.";
        }
        return Hints.onCell(board, actual) + " " + Hints.onCell(board, best);
    }

    private static String countHint(Board board, long limit, long actual) {
        if (actual > limit && PracticeBoards.SEARCH.count(board, limit + 1) > limit) {
            return "This board has more solutions than the limit, but the count must not go past it.";
        }
        Optional<Clash> clash = Clash.find(board);
        if (clash.isPresent()) {
            return "This board breaks a rule already: " + clash.get() + ".";
        }
        return Hints.NONE;
    }

    /** How unit domains end on this board, once the digit is in the cell. */
    private static Ending assuming(Board board, Cell cell, int digit) {
        Board trial = board.copy();
        trial.place(cell, digit);
        return new UnitDomains().run(trial).ending();
    }
}
