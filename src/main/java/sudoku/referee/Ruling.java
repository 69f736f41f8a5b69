package sudoku.referee;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.BiPredicate;

/**
 * What a {@link Referee} makes of an answer. Of a hidden puzzle the student sees only the title and the hint, so those
 * must say nothing of the puzzle itself. Answers with the same title count as one mistake.
 */
public final class Ruling {
    private final Standing standing;
    private final OptionalLong cost;
    private final String title;
    private final String detail;
    private final String hint;
    private final String picture;
    private final String svg;

    private enum Standing { SOLVED, STUCK, WRONG }

    private Ruling(Standing standing, OptionalLong cost, String title, String detail, String hint, String picture,
            String svg) {
        this.standing = standing;
        this.cost = cost;
        this.title = Objects.requireNonNull(title, "title");
        this.detail = Objects.requireNonNull(detail, "detail");
        this.hint = Objects.requireNonNull(hint, "hint");
        this.picture = Objects.requireNonNull(picture, "picture");
        this.svg = Objects.requireNonNull(svg, "svg");
    }

    /** The answer obeys all the rules. It earns the puzzle's points. */
    public static Ruling solved() {
        return new Ruling(Standing.SOLVED, OptionalLong.empty(), "", "", "", "", "");
    }

    /**
     * The answer obeys all the rules, and has this cost. A lower cost is better, so give the negative of anything that
     * is to be as large as possible. Its points depend on the referee's {@linkplain Referee#targets targets}.
     */
    public static Ruling solvedAtCost(long cost) {
        return new Ruling(Standing.SOLVED, OptionalLong.of(cost), "", "", "", "", "");
    }

    /** The answer breaks no rule, but is not finished. The arguments are as for {@link #wrong}. */
    public static Ruling stuck(String title, String detail) {
        return new Ruling(Standing.STUCK, OptionalLong.empty(), title, detail, "", "", "");
    }

    /**
     * The answer breaks a rule.
     *
     * @param title the kind of mistake, such as "Breaks the rule of diagonals"
     * @param detail a sentence on this case, such as "The main diagonal has 3 twice."
     */
    public static Ruling wrong(String title, String detail) {
        return new Ruling(Standing.WRONG, OptionalLong.empty(), title, detail, "", "", "");
    }

    /** This ruling, with a sentence on what to do about it. */
    public Ruling withHint(String advice) {
        return new Ruling(standing, cost, title, detail, advice, picture, svg);
    }

    /** This ruling, with a picture of a grid. {@code isMarked} takes a row and a column, both counted from 0. */
    public Ruling showing(String[][] cells, BiPredicate<Integer, Integer> isMarked) {
        MarkedGrid grid = new MarkedGrid(cells, isMarked);
        return showing(grid.toText(), grid.toSvg());
    }

    /**
     * This ruling, with a picture of a grid that is cut into regions: a wall stands between any two cells whose labels
     * differ. The cells show the words, such as the puzzle's numbers, of which a blank or {@code -} is left out.
     */
    public Ruling showingRegions(String[][] labels, String[][] words, BiPredicate<Integer, Integer> isMarked) {
        String[][] shown = Arrays.stream(words).map(row -> Arrays.stream(row)
                .map(word -> word.equals("-") ? "" : word).toArray(String[]::new)).toArray(String[][]::new);
        String svg = new MarkedGrid(shown, isMarked).toSvgWithWalls(labels);
        return showing(new MarkedGrid(labels, isMarked).toText(), svg);
    }

    /** This ruling, with any picture: as text for a terminal, and as SVG for a page. The SVG may be empty. */
    public Ruling showing(String text, String image) {
        return new Ruling(standing, cost, title, detail, hint, text, image);
    }

    /** Whether it is {@link #solved}, with a cost or without. */
    public boolean isSolved() {
        return standing == Standing.SOLVED;
    }

    /** Whether it is {@link #wrong}. */
    public boolean isWrong() {
        return standing == Standing.WRONG;
    }

    /** What the answer costs, if it is {@link #solvedAtCost}. */
    public OptionalLong cost() {
        return cost;
    }

    /** The kind of mistake; empty for a solution. */
    public String title() {
        return title;
    }

    /** What is amiss in this answer. */
    public String detail() {
        return detail;
    }

    /** What to do about it; empty if it has no hint. */
    public String hint() {
        return hint;
    }

    /** Its picture as text; empty if it has none. */
    public String picture() {
        return picture;
    }

    /** Its picture as SVG; empty if it has none. */
    public String svg() {
        return svg;
    }

    @Override
    public String toString() {
        if (cost.isPresent()) {
            return "Solved at a cost of " + cost.getAsLong() + ".";
        }
        return isSolved() ? "Solved." : title + ". " + detail;
    }
}
