package sudoku.kernel.check;

import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * One call of a student's answer, made by {@link Question}.
 *
 * @param expected what a right answer does, as a phrase
 * @param attempt makes the call, and finds the mistake if there is one
 */
public record Probe(Question question, String expected, Callable<Optional<Mistake>> attempt) { }
