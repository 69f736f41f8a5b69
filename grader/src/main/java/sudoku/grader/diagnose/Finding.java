package sudoku.grader.diagnose;

import java.util.List;
import java.util.Optional;
import sudoku.draw.Picture;

/**
 * One thing for a student to fix.
 *
 * @param about the puzzles or tests on which it showed; the rest is of the first of them
 * @param text what happened, in a sentence or two
 * @param code the student's own lines, innermost first
 */
public record Finding(Mistake mistake, List<String> about, String text, Optional<Figure> figure, List<Excerpt> code) {
    /** A board, drawn for a page and for a terminal; or with no SVG, any text whose lines matter. */
    public record Figure(String svg, String text) { }

    /** A line of the student's code, where it is, and any remark on it. */
    public record Excerpt(String where, String code, String remark) { }

    public Finding {
        about = List.copyOf(about);
        code = List.copyOf(code);
    }

    /** A finding in words alone. */
    public Finding(Mistake mistake, String text) {
        this(mistake, List.of(), text, Optional.empty(), List.of());
    }

    /** The same, as seen on these puzzles or tests. */
    public Finding about(List<String> names) {
        return new Finding(mistake, names, text, figure, code);
    }

    /** The same, with these lines. */
    public Finding at(List<Excerpt> lines) {
        return new Finding(mistake, about, text, figure, lines);
    }

    /** Its text, after the place of its first line of code if it has one. */
    public String withItsPlace() {
        return code.stream().map(line -> line.where() + ": ").findFirst().orElse("") + text;
    }

    /** The same, with a board. A terminal gets just its grid. */
    Finding showing(Picture picture) {
        String grid = picture.toText().substring(0, picture.toText().lastIndexOf("-+") + 2);
        return new Finding(mistake, about, text, Optional.of(new Figure(picture.toSvg(), grid)), code);
    }
}
