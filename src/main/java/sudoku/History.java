package sudoku;

import java.util.ArrayList;
import java.util.List;

/**
 * What has been done to a board. It takes bounded memory however long a solver runs: it keeps the first
 * {@value #MOVES_KEPT} moves, evenly spaced snapshots after those, and the move behind each digit now on the board.
 */
public final class History {
    /** How many moves are kept one by one. */
    static final int MOVES_KEPT = 5_000;

    private static final int SNAPSHOTS_KEPT = 200;
    private static final int LONGEST_REASON = 200;

    /**
     * The whole board at one moment.
     *
     * @param moves how many moves had been made
     * @param line the digits, as {@link Board#toLine()} writes them
     */
    public record Snapshot(long moves, String line) { }

    private final Geometry geometry;
    private final int[] start;
    private final Move[] standing;
    private final List<Move> moves = new ArrayList<>();
    private final List<Snapshot> snapshots = new ArrayList<>();
    private long count;
    private long placements;
    private long snapshotGap = 64;

    History(Geometry geometry, int[] start) {
        this.geometry = geometry;
        this.start = start.clone();
        standing = new Move[start.length];
    }

    /** How many moves were made, kept or not. */
    public long count() {
        return count;
    }

    /** How many of those moves placed a digit, whether or not it was later taken back. */
    public long placements() {
        return placements;
    }

    /** The board before the first move. */
    public Snapshot start() {
        return new Snapshot(0, BoardText.line(start));
    }

    /** The first {@value #MOVES_KEPT} moves, in order. */
    public List<Move> moves() {
        return List.copyOf(moves);
    }

    /** The board at evenly spaced moments after the last of {@link #moves()}. A short run has none. */
    public List<Snapshot> snapshots() {
        return List.copyOf(snapshots);
    }

    /** The placements that were never taken back, earliest first. */
    public List<Move> standing() {
        List<Move> moves = new ArrayList<>();
        for (Move move : standing) {
            if (move != null) {
                moves.add(move);
            }
        }
        moves.sort((first, second) -> Long.compare(first.number(), second.number()));
        return List.copyOf(moves);
    }

    /** Notes a change that has just been made to {@code digits}. */
    void record(Cell cell, String reason, boolean byFill, int[] digits) {
        int index = geometry.indexOf(cell);
        Move move = new Move(++count, cell, digits[index], shortened(reason), byFill);
        standing[index] = move.erases() ? null : move;
        if (!move.erases()) {
            placements++;
        }
        if (count <= MOVES_KEPT) {
            moves.add(move);
        } else if (count % snapshotGap == 0) {
            takeSnapshot(digits);
        }
    }

    private void takeSnapshot(int[] digits) {
        snapshots.add(new Snapshot(count, BoardText.line(digits)));
        if (snapshots.size() > SNAPSHOTS_KEPT) {
            snapshotGap *= 2;
            snapshots.removeIf(snapshot -> snapshot.moves() % snapshotGap != 0);
        }
    }

    private static String shortened(String reason) {
        if (reason == null) {
            return "";
        }
        if (reason.length() <= LONGEST_REASON) {
            return reason;
        }
        // Stepping back by a code point, not a char, never splits a surrogate pair.
        return reason.substring(0, reason.offsetByCodePoints(LONGEST_REASON, -1)) + "…";
    }
}
