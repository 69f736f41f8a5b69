package sudoku.kernel.lessons;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Move;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.methods.CellDomains;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.OffLimits;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Question;

/** What the checks of several lessons have in common. */
final class Answers {
    private static final String WHEN_STUCK =
            "On this board the method gets stuck with cells left, and it must then return.";

    private Answers() {
    }

    /**
     * Checks a solver that only deduces. In whatever order it applies its rules, it must stop where the model does.
     *
     * @param rule says where the method places a digit, for an answer that places one elsewhere
     */
    static CheckResult checkDeduction(String name, Solver model, Solver answer, String rule) {
        return Exercise.checkSolver(deductionProbes(name, model, answer, rule), answer, OffLimits.SOLVERS);
    }

    static Stream<Probe> deductionProbes(String name, Solver model, Solver answer, String rule) {
        Stream<Board> special = Stream.concat(PracticeBoards.withOneGap(), PracticeBoards.withLongChains());
        Stream<Probe> solvable = Stream.concat(PracticeBoards.solvable(), special).map(board -> {
            Board expected = after(model, board);
            Probe probe = new Question(board, name + "(board)").leaves(expected, answer, actual -> {
                Optional<Cell> unfounded = Hints.firstBeyond(actual, expected);
                if (!isPartOf(board, actual)) {
                    return "It took back a digit. A deduction never has to.";
                } else if (unfounded.isPresent()) {
                    return "It put " + actual.digitAt(unfounded.get()) + " at " + unfounded.get()
                            + ", which this method cannot deduce. " + rule;
                }
                return Hints.onStoppingEarly(answer, actual).orElseGet(() -> overlooked(model, actual));
            });
            return expected.isFull() ? probe : probe.ifEndless(WHEN_STUCK);
        });
        // Where there is no solution, the order of the steps decides how far it gets.
        Stream<Probe> unsolvable = PracticeBoards.deadEnds().map(board -> pencilled(board, name + "(board)")
                .causes("it returns, though this board has no solution", copy -> {
                    answer.solve(copy);
                    return Optional.empty();
                }).ifEndless(WHEN_STUCK));
        return Stream.concat(solvable, unsolvable);
    }

    /** Checks a search that must leave the board as the model does, and say whether it solved it. */
    static CheckResult checkSearch(String call, UnaryOperator<Board> model, Predicate<Board> answer,
            OffLimits offLimits) {
        return Exercise.checkSolver(searchProbes(call, model, answer), answer::test, offLimits);
    }

    static Stream<Probe> searchProbes(String call, UnaryOperator<Board> model, Predicate<Board> answer) {
        return PracticeBoards.lawful().flatMap(board -> {
            Board expected = model.apply(board);
            Question question = new Question(board, call);
            return Stream.of(question.leaves(expected, answer::test, actual -> Hints.onSearch(board, actual, expected)),
                    question.returns(expected.isSolved(), copy -> answer.test(copy.copy()), actual -> actual
                            ? "It left the right board, but said that it had solved one that has no solution."
                            : "It left the board solved, but said that it had not."));
        });
    }

    /** Checks a search whose result the check is not given. */
    static CheckResult checkBoardOfSearch(String call, UnaryOperator<Board> model, Solver answer,
            OffLimits offLimits) {
        return Exercise.checkSolver(PracticeBoards.lawful().map(board -> {
            Board expected = model.apply(board);
            return new Question(board, call)
                    .leaves(expected, answer, actual -> Hints.onSearch(board, actual, expected));
        }), answer, offLimits).ifPassed("This check sees only the board, and not what your method returns."
                + " The one in the lesson's latest edition sees both.");
    }

    static Board after(Solver solver, Board board) {
        Board copy = board.copy();
        solver.solve(copy);
        return copy;
    }

    static boolean isPartOf(Board part, Board whole) {
        return part.cells().stream().allMatch(cell -> part.isEmpty(cell) || part.digitAt(cell) == whole.digitAt(cell));
    }

    /** A question whose picture has pencil marks. */
    static Question pencilled(Board board, String call) {
        return new Question(board, call, picture -> picture.pencil(cell -> CellDomains.candidates(board, cell)));
    }

    /** A question about one cell, which is ringed on a board with pencil marks. */
    static Question about(Board board, Cell cell, String call) {
        return new Question(board, call, picture -> pencilled(board, call).marks().apply(picture).ring(cell));
    }

    /** A question about one unit, which is shaded and pencilled in. */
    static Question about(Board board, Unit unit, String name) {
        return new Question(board, name + "(board, " + unit + ")",
                picture -> picture.shade(unit).pencil(unit, cell -> CellDomains.candidates(board, cell)));
    }

    /** All the units of a small board. Of a large one, the last of each kind: few enough to be quick. */
    static Stream<Unit> someUnits(Board board) {
        return board.units().stream().filter(unit -> board.size() == 4 || unit.number() == board.size());
    }

    /** All the empty cells of a small board, and the first few of a large one. */
    static Stream<Cell> someEmptyCells(Board board) {
        return board.emptyCells().stream().limit(board.size() == 4 ? board.cells().size() : 3);
    }

    static List<Cell> placesFor(Board board, List<Cell> cells, int digit) {
        return cells.stream()
                .filter(cell -> board.isEmpty(cell) && CellDomains.candidates(board, cell).contains(digit))
                .toList();
    }

    static DigitSet digitsWhere(Board board, IntPredicate wanted) {
        return DigitSet.of(board.digits().stream().filter(wanted).toArray());
    }

    /** Every set of the digits up to this one. */
    static Stream<DigitSet> setsUpTo(int last) {
        return IntStream.range(0, 1 << last).mapToObj(bits ->
                DigitSet.of(IntStream.rangeClosed(1, last).filter(digit -> (bits >> digit - 1 & 1) == 1).toArray()));
    }

    /** The first of some cells that the others lack. */
    static Optional<Cell> firstAbsent(List<Cell> some, List<Cell> others) {
        return some.stream().filter(cell -> !others.contains(cell)).findFirst();
    }

    private static String overlooked(Solver model, Board stuck) {
        Move next = after(model, Board.of(stuck.toArray())).history().moves().get(0);
        return "It overlooks a step, however often it is called: " + next + ".";
    }
}
