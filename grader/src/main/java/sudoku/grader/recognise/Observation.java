package sudoku.grader.recognise;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Skill;
import sudoku.puzzles.Puzzle;

/**
 * What a solver was seen to do. It prints as the {@code observed} column has it, such as {@code naked+hidden-boxes}.
 *
 * @param singles for a solver that only deduces, the singles that it never leaves unused
 */
public record Observation(Kind kind, List<Skill> singles) {
    /** That of a submission that could not be run. */
    public static final Observation NONE = of(Kind.NONE);

    /** The broad kinds of method, and the ways in which the evidence can fit none. */
    public enum Kind {
        SINGLES("singles"),
        BEYOND_SINGLES("logic beyond singles"),
        SEARCH("search"),
        UNSOUND("deductions that are not sound"),
        STOPS_EARLY("no set of rules: it gets further when run again on its own result"),
        NO_EVIDENCE("nothing: it placed no digit on our test boards"),
        NEVER_RETURNS("nothing: it wrote no digit, and never returned from a board that logic cannot finish"),
        FITS_NOTHING("no set of rules that we know"),
        NONE("nothing, as it could not be run");

        private final String inWords;

        Kind(String inWords) {
            this.inWords = inWords;
        }
    }

    public Observation {
        singles = List.copyOf(singles);
    }

    static Observation of(Kind kind) {
        return new Observation(kind, List.of());
    }

    /** Whether the solver was seen to have this. */
    public boolean shows(Skill skill) {
        return switch (skill) {
            case SEARCH -> kind == Kind.SEARCH;
            case BEYOND_SINGLES -> kind == Kind.BEYOND_SINGLES;
            default -> singles.contains(skill);
        };
    }

    /** Whether what was seen is enough to solve the puzzle. If so, solving it is no sign of knowing it by heart. */
    public boolean explains(Puzzle puzzle) {
        return kind == Kind.SEARCH || !Singles.stall(puzzle.givens(), singles).contains(".");
    }

    /** Whether the evidence fits a sound method. */
    public boolean fitsAMethod() {
        return kind == Kind.SINGLES || kind == Kind.BEYOND_SINGLES || kind == Kind.SEARCH;
    }

    /** What was seen, to follow "Seen to use". */
    public String inWords() {
        return kind == Kind.SINGLES ? Skill.inWords(singles) : kind.inWords;
    }

    @Override
    public String toString() {
        return switch (kind) {
            case SINGLES -> singles.stream().map(Skill::toString).collect(Collectors.joining("+"));
            case STOPS_EARLY, NO_EVIDENCE, NEVER_RETURNS, FITS_NOTHING -> "unclear";
            default -> kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
        };
    }
}
