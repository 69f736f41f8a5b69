package sudoku.methods;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import sudoku.Board;
import sudoku.Cell;

/**
 * A method's account of what it did to a board.
 *
 * @param board the board itself, as the method left it; its history has every move
 * @param ending how the run ended
 * @param cycles the cycles whose steps stand on the board. An assumption that stands counts as a cycle of one step;
 *        methods that only guess have none.
 * @param guesses how many digits (for generate-and-test, whole fillings) were tried without proof
 * @param contradiction what went wrong, if the run ended in a contradiction
 */
public record Run(Board board, Ending ending, List<Cycle> cycles, long guesses, Optional<Contradiction> contradiction) {
    public Run {
        cycles = List.copyOf(cycles);
    }

    static Run ended(Board board, Ending ending, List<Cycle> cycles, long guesses) {
        return new Run(board, ending, cycles, guesses, Optional.empty());
    }

    static Run contradicted(Board board, Contradiction contradiction, List<Cycle> cycles, long guesses) {
        return new Run(board, Ending.CONTRADICTION, cycles, guesses, Optional.of(contradiction));
    }

    /** Whether the run solved the board. */
    public boolean isSolved() {
        return ending == Ending.SOLVED;
    }

    /** The steps of all the cycles, in order. */
    public List<Step> steps() {
        return cycles.stream().flatMap(cycle -> cycle.steps().stream()).toList();
    }

    /** The number, from 1, of the cycle that settled the cell, if one did. */
    public OptionalInt cycleOf(Cell cell) {
        return IntStream.rangeClosed(1, cycles.size())
                .filter(number -> cycles.get(number - 1).steps().stream().anyMatch(step -> step.cell().equals(cell)))
                .findFirst();
    }

    /** How it ended, as a sentence: "Stuck after 1 cycle, with 56 cells left." */
    @Override
    public String toString() {
        return switch (ending) {
            case SOLVED -> "Solved" + effort() + ".";
            case STUCK -> "Stuck" + effort() + ", with " + counted(board.emptyCells().size(), "cell", "s") + " left.";
            case CONTRADICTION -> "No solution: " + contradiction.orElseThrow() + ".";
            case OUT_OF_BUDGET -> "Out of budget" + effort() + ".";
        };
    }

    private String effort() {
        if (guesses > 0) {
            return " after " + counted(guesses, "guess", "es");
        }
        return cycles.isEmpty() ? " at once" : " after " + counted(cycles.size(), "cycle", "s");
    }

    private static String counted(long count, String noun, String pluralEnding) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : pluralEnding);
    }
}
