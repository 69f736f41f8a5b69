package sudoku.grader.grade;

import java.util.Comparator;

/**
 * A method's name in the summary table, in English and in the report's Japanese.
 *
 * @param rank its place in the table; labels of one rank are in order of their text
 */
public record MethodLabel(int rank, String text, String japanese) implements Comparable<MethodLabel> {
    /** For a program whose method nobody can name. */
    public static final MethodLabel UNCLEAR = new MethodLabel(Integer.MAX_VALUE - 2, "Method unclear", "方法不明");
    /** For work that does not compile, or has no solver. */
    public static final MethodLabel NEVER_RAN =
            new MethodLabel(Integer.MAX_VALUE - 1, "No solver that could be run", "実行可能なプログラムなし");
    /** For someone on the roster who handed in nothing. */
    public static final MethodLabel ABSENT = new MethodLabel(Integer.MAX_VALUE, "Nothing handed in", "未提出");
    /** For an assignment that does not tell methods apart. */
    public static final MethodLabel ANY = new MethodLabel(0, "Any method", "方法不問");

    @Override
    public int compareTo(MethodLabel other) {
        return Comparator.comparingInt(MethodLabel::rank).thenComparing(MethodLabel::text).compare(this, other);
    }

    @Override
    public String toString() {
        return text;
    }
}
