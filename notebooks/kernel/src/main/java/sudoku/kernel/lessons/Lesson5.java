package sudoku.kernel.lessons;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.SolutionCounter;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.OffLimits;
import sudoku.kernel.check.Probe;
import sudoku.kernel.check.Question;
import sudoku.methods.CellChoice;
import sudoku.methods.CellDomains;
import sudoku.methods.Ending;
import sudoku.methods.UnitDomains;

/** Search. */
public final class Lesson5 {
    private Lesson5() {
    }

    /** The candidates of a cell from which unit domains reach a contradiction. */
    public static CheckResult checkRefuted(BiFunction<Board, Cell, DigitSet> answer) {
        return Exercise.check(PracticeBoards.lawful().flatMap(
                board -> Answers.someEmptyCells(board).map(cell -> refutedProbe(board, cell, answer))),
                OffLimits.SEARCH);
    }

    /** The first of the empty cells with the fewest candidates. */
    public static CheckResult checkFewestCandidates(Function<Board, Cell> answer) {
        return Exercise.check(PracticeBoards.lawful().filter(board -> !board.isFull()).map(board -> {
            Cell best = CellChoice.FEWEST_CANDIDATES.pick(board);
            return Answers.pencilled(board, "fewestCandidates(board)").returns(best, answer,
                    actual -> board.emptyCells().contains(actual) && choices(board, actual) == choices(board, best)
                            ? "That cell has as few, but in a tie we take the first. Is your comparison < or <=?"
                            : "Go through the empty cells, and keep the one whose set of candidates is smallest.");
        }), OffLimits.SOLVERS.and("sudoku\\.methods\\.CellChoice#pick"));
    }

    /** The number of solutions, up to a limit. */
    public static CheckResult checkCountSolutions(SolutionCounter answer) {
        Stream<Probe> finite = PracticeBoards.lawful()
                .flatMap(board -> Stream.of(30L, 3L, 1L).map(limit -> countProbe(board, limit, answer)));
        Probe beyondCounting = countProbe(Board.empty(9), 2, answer).ifEndless("This board has more solutions than"
                + " could ever be visited. Stop searching as soon as the count reaches the limit.");
        return Exercise.check(Stream.concat(finite, Stream.of(beyondCounting)), OffLimits.SEARCH);
    }

    private static Probe countProbe(Board board, long limit, SolutionCounter answer) {
        return new Question(board, "countSolutions(board, " + limit + ")").returns(
                PracticeBoards.SEARCH.count(board, limit), copy -> answer.count(copy, limit),
                actual -> actual > limit && PracticeBoards.SEARCH.count(board, limit + 1) > limit
                        ? "Stop at the limit: give each branch only what is left of it."
                        : "A solved board counts 1 and a contradiction 0. Otherwise add up the counts for all the"
                                + " candidates of one cell.");
    }

    private static Probe refutedProbe(Board board, Cell cell, BiFunction<Board, Cell, DigitSet> answer) {
        DigitSet candidates = CellDomains.candidates(board, cell);
        DigitSet refuted = Answers.digitsWhere(board, digit -> candidates.contains(digit) && fails(board, cell, digit));
        return Answers.about(board, cell, "refuted(board, " + cell + ")")
                .returns(refuted, copy -> answer.apply(copy, cell), actual -> actual.minus(candidates).isEmpty()
                        ? "Only a contradiction refutes a digit; getting stuck proves nothing. Start each candidate"
                                + " on a fresh copy."
                        : "Try only the cell's candidates.");
    }

    private static boolean fails(Board board, Cell cell, int digit) {
        Board trial = board.copy();
        trial.place(cell, digit);
        return new UnitDomains().run(trial).ending() == Ending.CONTRADICTION;
    }

    private static int choices(Board board, Cell cell) {
        return CellDomains.candidates(board, cell).size();
    }
}
