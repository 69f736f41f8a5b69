package sudoku.kernel.check;

import java.util.Optional;
import java.util.concurrent.Callable;
import sudoku.Board;

/**
 * One call of a student's answer, made by {@link Question}.
 *
 * @param expected what a right answer does, as a phrase
 * @param target the board that a right answer leaves, if it is to leave one
 * @param attempt makes the call, and finds the mistake if there is one
 */
public record Probe(Question question, String expected, Optional<Board> target,
        Callable<Optional<WrongAnswer>> attempt) { }
