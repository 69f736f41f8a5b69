package sudoku.logic;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The techniques, easiest first. The singles are in the order of the course, and the rest in that of Sudoku Explainer's
 * ratings. Each is sound on any board: none assumes that there is only one solution.
 */
public enum Technique {
    NAKED_SINGLE("naked single"),
    HIDDEN_SINGLE_IN_BOX("hidden single in a box"),
    HIDDEN_SINGLE_IN_ROW("hidden single in a row"),
    HIDDEN_SINGLE_IN_COLUMN("hidden single in a column"),
    POINTING("pointing"),
    CLAIMING("claiming"),
    NAKED_PAIR("naked pair"),
    X_WING("X-Wing"),
    HIDDEN_PAIR("hidden pair"),
    NAKED_TRIPLE("naked triple"),
    SWORDFISH("Swordfish"),
    HIDDEN_TRIPLE("hidden triple"),
    XY_WING("XY-Wing"),
    XYZ_WING("XYZ-Wing"),
    NAKED_QUAD("naked quad"),
    JELLYFISH("Jellyfish"),
    HIDDEN_QUAD("hidden quad");

    /** The naked single and the three hidden ones. */
    public static final Set<Technique> SINGLES = upTo(HIDDEN_SINGLE_IN_COLUMN);

    /** Every technique. */
    public static final Set<Technique> ALL = Collections.unmodifiableSet(EnumSet.allOf(Technique.class));

    private final String title;

    Technique(String title) {
        this.title = title;
    }

    /** This technique and all the easier ones. */
    public static Set<Technique> upTo(Technique hardest) {
        return Collections.unmodifiableSet(EnumSet.range(NAKED_SINGLE, hardest));
    }

    /** Whether it places a digit, rather than crossing candidates out. */
    public boolean isSingle() {
        return SINGLES.contains(this);
    }

    /** Every use of this technique on the marks as they stand that would change something. */
    public List<Deduction> find(PencilMarks marks) {
        return switch (this) {
            case NAKED_SINGLE -> Singles.naked(marks);
            case HIDDEN_SINGLE_IN_BOX -> Singles.hidden(this, marks, marks.board().boxes());
            case HIDDEN_SINGLE_IN_ROW -> Singles.hidden(this, marks, marks.board().rows());
            case HIDDEN_SINGLE_IN_COLUMN -> Singles.hidden(this, marks, marks.board().columns());
            case POINTING, CLAIMING -> LockedCandidates.find(this, marks);
            case NAKED_PAIR -> new Subsets(this, 2, marks).naked();
            case NAKED_TRIPLE -> new Subsets(this, 3, marks).naked();
            case NAKED_QUAD -> new Subsets(this, 4, marks).naked();
            case HIDDEN_PAIR -> new Subsets(this, 2, marks).hidden();
            case HIDDEN_TRIPLE -> new Subsets(this, 3, marks).hidden();
            case HIDDEN_QUAD -> new Subsets(this, 4, marks).hidden();
            case X_WING -> new Subsets(this, 2, marks).fish();
            case SWORDFISH -> new Subsets(this, 3, marks).fish();
            case JELLYFISH -> new Subsets(this, 4, marks).fish();
            case XY_WING -> Wings.find(this, 2, marks);
            case XYZ_WING -> Wings.find(this, 3, marks);
        };
    }

    @Override
    public String toString() {
        return title;
    }
}
