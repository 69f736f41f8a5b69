package sudoku.kernel.check;

import java.util.List;
import java.util.Optional;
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
        return new Probe(this, expected.toString(), Optional.empty(), () -> {
            Board trial = board.copy();
            T actual = answer.apply(trial);
            if (!trial.toLine().equals(board.toLine())) {
                return Optional.of(new WrongAnswer("It changed the board.",
                        "This method should leave the board as it found it. Try things out on board.copy().",
                        List.of(differences(trial, board))));
            }
            if (actual == null) {
                return Optional.of(
                        new WrongAnswer("It returned null.", "Every path should return a value.", List.of()));
            }
            return expected.equals(actual) ? Optional.empty()
                    : Optional.of(new WrongAnswer("It returned " + actual + ".", hint.apply(actual), List.of()));
        });
    }

    /** The answer must turn the board into this one. The hint may depend on the board that it did leave. */
    public Probe leaves(Board expected, Solver answer, Function<Board, String> hint) {
        return new Probe(this, "the second board below", Optional.of(expected), () -> {
            Board trial = board.copy();
            answer.solve(trial);
            return trial.toLine().equals(expected.toLine()) ? Optional.empty() : Optional.of(new WrongAnswer(
                    "It left a different board.", hint.apply(trial), List.of(differences(trial, expected))));
        });
    }

    /** The answer must bring about this state of affairs, which {@code answer} describes after making the call. */
    public Probe causes(String expected, Function<Board, String> answer, String hint) {
        return new Probe(this, expected, Optional.empty(), () -> Optional.of(answer.apply(board.copy()))
                .filter(actual -> !actual.equals(expected))
                .map(actual -> new WrongAnswer(actual, hint, List.of())));
    }

    Picture picture() {
        return marks.apply(Picture.of(board));
    }

    private static Picture differences(Board actual, Board expected) {
        List<Cell> differing = actual.cells().stream()
                .filter(cell -> actual.digitAt(cell) != expected.digitAt(cell))
                .toList();
        return Picture.of(actual).ring(differing).caption("Yours, with the differences ringed");
    }
}
