package sudoku.nonogram;

import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;

/** The marks of one line: a list that cannot be changed, and that prints like {@code ?##.?}. */
public final class Marks extends AbstractList<Mark> implements RandomAccess {
    private final List<Mark> marks;

    private Marks(List<Mark> marks) {
        this.marks = List.copyOf(marks);
    }

    /** A copy of any list of marks. */
    public static Marks of(List<Mark> marks) {
        return marks instanceof Marks same ? same : new Marks(marks);
    }

    /** A line of which nothing is known. */
    public static Marks unknown(int length) {
        return new Marks(Collections.nCopies(length, Mark.UNKNOWN));
    }

    /** Reads {@code #} as filled, {@code .} as empty and {@code ?} as unknown. */
    public static Marks parse(String symbols) {
        return new Marks(symbols.chars().mapToObj(symbol -> Mark.of((char) symbol)).toList());
    }

    /** These marks, with another at one index. */
    public Marks with(int index, Mark mark) {
        Mark[] changed = marks.toArray(Mark[]::new);
        changed[index] = mark;
        return new Marks(List.of(changed));
    }

    @Override
    public Mark get(int index) {
        return marks.get(index);
    }

    @Override
    public int size() {
        return marks.size();
    }

    @Override
    public String toString() {
        StringBuilder symbols = new StringBuilder();
        marks.forEach(mark -> symbols.append(mark.symbol()));
        return symbols.toString();
    }
}
