package sudoku.draw;

/** Something that can be shown both to the eye and as text. */
public interface Drawing {
    /** A self-contained SVG element. */
    String toSvg();

    /** The same facts for a terminal or a screen reader. */
    String toText();
}
