package sudoku.fast;

import java.util.Optional;

/**
 * What a search for a puzzle's solutions found.
 *
 * @param count how many there are, up to the limit that was set
 * @param first the first that was found, as {@link sudoku.Board#toLine} writes it
 * @param guesses how many digits were tried without proof
 */
public record Solutions(long count, Optional<String> first, long guesses) { }
