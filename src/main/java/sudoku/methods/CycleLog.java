package sudoku.methods;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.Board;
import sudoku.Cell;

/** What one cycle has found so far. Steps that are each forced, yet cannot both be made, are a contradiction. */
final class CycleLog {
    private final Board board;
    private final Map<Cell, Step> steps = new LinkedHashMap<>();
    private Optional<Contradiction> contradiction = Optional.empty();

    CycleLog(Board board) {
        this.board = board;
    }

    /** Adds a step. If several rules settle one cell, the first is kept as the reason. */
    void add(Step step) {
        Step earlier = steps.putIfAbsent(step.cell(), step);
        if (earlier != null && earlier.digit() != step.digit()) {
            add(Contradiction.twoDigits(step.cell(), earlier.digit(), step.digit()));
        }
        for (Cell peer : board.peers(step.cell())) {
            Step rival = steps.get(peer);
            if (rival != null && rival.digit() == step.digit()) {
                add(Contradiction.twoCells(step.digit(), peer, step.cell()));
            }
        }
    }

    void add(Contradiction found) {
        contradiction = contradiction.or(() -> Optional.of(found));
    }

    boolean isEmpty() {
        return steps.isEmpty() && contradiction.isEmpty();
    }

    List<Step> steps() {
        return List.copyOf(steps.values());
    }

    Optional<Contradiction> contradiction() {
        return contradiction;
    }
}
