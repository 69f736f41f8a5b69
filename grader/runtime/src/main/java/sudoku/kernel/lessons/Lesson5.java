package sudoku.kernel.lessons;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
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
    private Lesson5() {
    }

    /** The candidates of a cell from which unit domains reach a contradiction. */
    public static CheckResult checkRefuted(BiFunction<Board, Cell, DigitSet> answer) {
        return Exercise.check(PracticeBoards.lawful().flatMap(
                board -> Answers.someEmptyCells(board).map(cell -> refutedProbe(board, cell, answer))),
                OffLimits.SEARCH.andNamed("assuming"));
    }

    /** The first of the empty cells with the fewest candidates. */
    public static CheckResult checkFewestCandidates(Function<Board, Cell> answer) {
        Stream<Board> boards = Stream.concat(PracticeBoards.lawful(), Stream.of(Board.empty(4), Board.empty(9)));
        return Exercise.check(boards.filter(board -> !board.isFull()).map(board -> {
            Cell best = CellChoice.FEWEST_CANDIDATES.pick(board);
            return Answers.pencilled(board, "fewestCandidates(board)").returns(best, answer,
                    actual -> fewestHint(board, actual, best));
        }), OffLimits.SOLVERS.and("sudoku\\.methods\\.CellChoice#pick"));
    }

    /** The number of solutions, up to a limit. */
    public static CheckResult checkCountSolutions(SolutionCounter answer) {
        // On a large board, a right answer may take for ever to come to a rule that was broken from the start.
        Stream<Probe> finite = PracticeBoards.all().filter(board -> board.size() == 4 || Clash.find(board).isEmpty())
                .flatMap(board -> Stream.of(30L, 3L, 1L).map(limit -> countProbe(board, limit, answer)));
        Probe beyondCounting = countProbe(Board.empty(9), 2, answer).ifEndless("This board has more solutions than"
                + " could ever be visited. Stop searching as soon as the count reaches the limit.");
        return Exercise.check(Stream.concat(finite, Stream.of(beyondCounting)), OffLimits.SEARCH);
    }

    private static Probe countProbe(Board board, long limit, SolutionCounter answer) {
        return new Question(board, "countSolutions(board, " + limit + ")").returns(
                PracticeBoards.SEARCH.count(board, limit), copy -> answer.count(copy, limit),
                actual -> countHint(board, limit, actual));
    }

    private static String countHint(Board board, long limit, long actual) {
        if (actual > limit && PracticeBoards.SEARCH.count(board, limit + 1) > limit) {
            return "This board has more solutions than the limit, but the count must not go past it.";
        }
        return Clash.find(board).map(clash -> "This board breaks a rule already: " + clash + ".").orElse(Hints.NONE);
    }

    private static String fewestHint(Board board, Cell actual, Cell best) {
        if (!board.cells().contains(actual)) {
            return "That is not a cell of this board.";
        } else if (!board.isEmpty(actual)) {
            return Hints.onCell(board, actual);
        }
        return choices(board, actual) == choices(board, best)
                ? actual + " has as few candidates, but " + best + " comes first in reading order."
                : Hints.onCell(board, actual) + " " + Hints.onCell(board, best);
    }

    private static Probe refutedProbe(Board board, Cell cell, BiFunction<Board, Cell, DigitSet> answer) {
        DigitSet candidates = CellDomains.candidates(board, cell);
        DigitSet refuted = Answers.digitsWhere(board,
                digit -> candidates.contains(digit) && assuming(board, cell, digit) == Ending.CONTRADICTION);
        return Answers.about(board, cell, "refuted(board, " + cell + ")").returns(refuted,
                copy -> answer.apply(copy, cell), actual -> refutedHint(board, cell, Hints.differing(actual, refuted)));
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

    private static Ending assuming(Board board, Cell cell, int digit) {
        Board trial = board.copy();
        trial.place(cell, digit);
        return new UnitDomains().run(trial).ending();
    }

    private static int choices(Board board, Cell cell) {
        return CellDomains.candidates(board, cell).size();
    }
}
