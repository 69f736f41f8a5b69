package sudoku.runtime.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Solver;
import sudoku.draw.Picture;

/**
 * A board to try an answer on. Saying what should happen turns it into a {@link Probe}. The answer gets a copy.
 *
 * @param call the call as the student would write it, such as {@code candidates(board, r1c1)}
 * @param marks adds to the board's picture whatever the call is about
 */
public record Question(Board board, String call, UnaryOperator<Picture> marks) {
    /** A question about the whole board. */
    public Question(Board board, String call) {
        this(board, call, picture -> picture);
    }

    /** The answer must return this value, and leave the board alone. The hint may depend on what it did return. */
    public <T> Probe returns(T expected, Function<Board, T> answer, Function<T, String> hint) {
        return judging(expected.toString(), answer,
                actual -> Optional.of(actual).filter(any -> !expected.equals(actual))
                .map(any -> new WrongAnswer("It returned " + actual + ".", hint.apply(actual))));
    }

    /** The answer must return these cells, in any order, and leave the board alone. */
    public Probe lists(List<Cell> expected, Function<Board, List<Cell>> answer, Function<List<Cell>, String> hint) {
        return judging(expected + ", in any order", answer, actual -> {
            String yours = "It returned " + actual + ".";
            if (!actual.stream().allMatch(cell -> cell != null && board.cells().contains(cell))) {
                return Optional.of(new WrongAnswer(yours, "Not all of those are cells of this board."));
            } else if (actual.size() == expected.size() && actual.containsAll(expected)) {
                return Optional.empty();
            }
            boolean repeats = Set.copyOf(actual).equals(Set.copyOf(expected));
            return Optional.of(WrongAnswer.drawn(yours, repeats ? "List each cell just once." : hint.apply(actual),
                    picture().ring(expected), picture().ring(actual)));
        });
    }

    /** The answer must return a new board that is like this one, and leave its own alone. */
    public Probe makes(Board expected, UnaryOperator<Board> answer, Function<Board, String> hint) {
        return judging("the board marked Expected", answer,
                actual -> compare(expected, actual, "It returned a different board.", hint));
    }

    /** The answer must turn the board into this one. The hint may depend on the board that it did leave. */
    public Probe leaves(Board expected, Solver answer, Function<Board, String> hint) {
        return causes(expected.toLine().equals(board.toLine()) ? "the board as it was"
                : expected.isSolved() ? "the board solved" : "the board as far as the method gets", trial -> {
                    answer.solve(trial);
                    return compare(expected, trial, "It left a different board.", hint);
                });
    }

    /** The answer must bring about this state of affairs. The function makes the call, and finds any mistake. */
    public Probe causes(String expected, Function<Board, Optional<WrongAnswer>> attempt) {
        // No board has so many cells that a fuller one of the next size could come first.
        int size = board.size() * board.cells().size() + board.emptyCells().size();
        return new Probe(call, size, expected, () -> List.of(picture()), () -> attempt.apply(board.copy()));
    }

    private <T> Probe judging(String expected, Function<Board, T> answer, Function<T, Optional<WrongAnswer>> judge) {
        return causes(expected, trial -> {
            T actual = answer.apply(trial);
            return compare(board, trial, "It changed the board.",
                    any -> "This method must leave the board as it found it.")
                    .or(() -> actual == null ? Optional.of(new WrongAnswer("It returned null.", ""))
                            : judge.apply(actual));
        });
    }

    private Picture picture() {
        return marks.apply(Picture.of(board));
    }

    private static Optional<WrongAnswer> compare(Board expected, Board actual, String what,
            Function<Board, String> hint) {
        if (actual.toLine().equals(expected.toLine())) {
            return Optional.empty();
        }
        List<Cell> differing = actual.size() != expected.size() ? List.of()
                : actual.cells().stream().filter(cell -> actual.digitAt(cell) != expected.digitAt(cell)).toList();
        return Optional.of(WrongAnswer.drawn(what + (differing.isEmpty() ? "" : " The differences are ringed."),
                hint.apply(actual), Picture.of(expected).ring(differing), Picture.of(actual).ring(differing)));
    }
}
