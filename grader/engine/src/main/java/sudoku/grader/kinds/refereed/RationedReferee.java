package sudoku.grader.kinds.refereed;

import java.util.Optional;
import java.util.function.Function;
import sudoku.referee.Ruling;

/** Shows a referee parts of a program's output, and counts what that costs, so that a search of them ends. */
final class RationedReferee {
    /** What one search may cost, in characters that are shown to the referee. */
    private static final int RATION = 50_000_000;
    /** A referee may take long over a part that it can read, so that counts as this many characters more. */
    private static final int COST_OF_A_RULING = RATION / 400;

    private final Function<String, Optional<Ruling>> referee;
    private long cost;
    private int partsShown;

    /** Takes what gives a ruling on any text, unless it cannot read it. */
    RationedReferee(Function<String, Optional<Ruling>> referee) {
        this.referee = referee;
    }

    /** Its ruling, if it can read the part. */
    Optional<Ruling> rulingOn(String part) {
        Optional<Ruling> ruling = part.isBlank() ? Optional.empty() : referee.apply(part);
        cost += part.length() + (ruling.isPresent() ? COST_OF_A_RULING : 0);
        partsShown++;
        return ruling;
    }

    boolean canRead(String part) {
        return rulingOn(part).isPresent();
    }

    boolean findsRight(String part) {
        Optional<Ruling> ruling = rulingOn(part);
        return ruling.isPresent() && ruling.get().isSolved();
    }

    boolean isSpent() {
        return cost >= RATION;
    }

    int partsShown() {
        return partsShown;
    }

    /** Starts to count afresh, for another search. */
    void renew() {
        cost = 0;
        partsShown = 0;
    }
}
