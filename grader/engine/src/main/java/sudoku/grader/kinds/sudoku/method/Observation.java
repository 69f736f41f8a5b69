package sudoku.grader.kinds.sudoku.method;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import sudoku.Board;
import sudoku.puzzles.Puzzle;

/**
 * What a solver was seen to do. It prints as the {@code observed} column has it, such as {@code naked+hidden-boxes}.
 *
 * @param singles for a solver that only deduces, the singles that it never leaves unused
 */
public record Observation(Approach approach, List<Skill> singles) {
    /** What is seen of a submission that could not be run. */
    static final Observation NONE = of(Approach.NONE);

    /** The broad kinds of method, and the ways in which the evidence can fit none. */
    public enum Approach {
        SINGLES("singles"),
        BEYOND_SINGLES("logic beyond singles"),
        SEARCH("search"),
        UNSOUND("deductions that are not sound"),
        STOPS_EARLY("no set of rules: it gets further when run again on its own result"),
        NO_EVIDENCE("nothing: it left no digit on our test boards"),
        NEVER_RETURNS("no method that we can name: it never returns from a board that it cannot finish"),
        NEVER_MOVES("nothing: it neither moves nor returns"),
        FITS_NOTHING("no set of rules that we know"),
        NONE("nothing, as it could not be run");

        private final String inWords;

        Approach(String inWords) {
            this.inWords = inWords;
        }
    }

    public Observation {
        singles = List.copyOf(singles);
    }

    static Observation of(Approach approach) {
        return new Observation(approach, List.of());
    }

    /** Whether the solver was seen to have this. */
    public boolean shows(Skill skill) {
        return switch (skill) {
            case SEARCH -> approach == Approach.SEARCH;
            case BEYOND_SINGLES -> approach == Approach.BEYOND_SINGLES;
            default -> singles.contains(skill);
        };
    }

    /** Whether its singles are enough to solve the puzzle. If so, solving it is no sign of knowing it by heart. */
    boolean explains(Puzzle puzzle) {
        return puzzle.size() == 9 && SingleSkills.canFinish(puzzle.givens(), singles);
    }

    /** Whether one of its singles could place a digit on this board. */
    public boolean hasAStepOn(Board board) {
        return !SingleSkills.exhaustedOn(List.of(board.toLine())).containsAll(singles);
    }

    /** Whether it was seen to deduce, and to stop where a guess would be needed. */
    public boolean onlyDeduces() {
        return approach == Approach.SINGLES || approach == Approach.BEYOND_SINGLES || approach == Approach.STOPS_EARLY;
    }

    /** Whether the evidence fits a sound method. */
    public boolean fitsAMethod() {
        return approach == Approach.SINGLES || approach == Approach.BEYOND_SINGLES || approach == Approach.SEARCH;
    }

    /** What was seen, to follow "Seen to use". */
    public String inWords() {
        return approach == Approach.SINGLES ? Skill.inWords(singles) : approach.inWords;
    }

    /** What was seen, in the few words that the class's page has room for, such as {@code naked + boxes}. */
    public String inBrief() {
        return toString().replace("+hidden-", " + ").replace("hidden-", "");
    }

    @Override
    public String toString() {
        return switch (approach) {
            case SINGLES -> singles.stream().map(Skill::toString).collect(Collectors.joining("+"));
            case STOPS_EARLY, NO_EVIDENCE, NEVER_RETURNS, NEVER_MOVES, FITS_NOTHING -> "unclear";
            default -> approach.name().toLowerCase(Locale.ROOT).replace('_', '-');
        };
    }
}
