package sudoku.grader.grade;

import java.util.List;
import java.util.Optional;
import sudoku.runtime.drawing.Illustration;

/**
 * One thing for a student to fix.
 *
 * @param about the puzzles or tests on which it showed. The text, the figure and the code are about the first.
 * @param text what happened, in a sentence or two
 * @param code the student's own lines, innermost first
 */
public record Finding(Mistake mistake, List<String> about, String text, Optional<Figure> figure, List<Excerpt> code) {
    /**
     * What is shown beside a finding. Any part may be empty.
     *
     * @param svg a drawing of the kit's own, which a page can hold as it is
     * @param image a referee's drawing as SVG. It may have a student's words in it, so a page holds it as an image.
     * @param text the drawing for a terminal, or any text whose lines matter
     * @param puzzle the puzzle as the program got it, so that its author can try it
     * @param drawings what a check or a test expected, and what it got
     */
    public record Figure(String svg, String image, String text, String puzzle, List<Illustration> drawings) {
        public Figure {
            drawings = List.copyOf(drawings);
        }

        /** A figure that the kit drew itself. */
        public Figure(String svg, String text) {
            this(svg, "", text, "", List.of());
        }

        /** Text whose lines matter, with no drawing. */
        public static Figure ofText(String text) {
            return new Figure("", text);
        }

        /** Just the puzzle. */
        public static Figure ofPuzzle(String puzzle) {
            return new Figure("", "", "", puzzle, List.of());
        }

        /** A referee's picture of an answer, with the puzzle. */
        public static Figure ofReferee(String image, String text, String puzzle) {
            return new Figure("", image, text, puzzle, List.of());
        }

        /** This figure, with these drawings. */
        public Figure with(List<Illustration> illustrations) {
            return new Figure(svg, image, text, puzzle, illustrations);
        }
    }

    /** A line of the student's code, where it is, and any remark on it. */
    public record Excerpt(String where, String code, String remark) {
        /** The remark on a line that has none. */
        public static final String NO_REMARK = "";
    }

    public Finding {
        about = List.copyOf(about);
        code = List.copyOf(code);
    }

    /** A finding in words alone. */
    public Finding(Mistake mistake, String text) {
        this(mistake, List.of(), text, Optional.empty(), List.of());
    }

    /** This finding, as seen on these puzzles or tests. */
    public Finding about(List<String> names) {
        return new Finding(mistake, names, text, figure, code);
    }

    /** This finding, with these lines. */
    public Finding at(List<Excerpt> lines) {
        return new Finding(mistake, about, text, figure, lines);
    }

    /** This finding, with no more than the first of its lines. */
    public Finding atItsFirstLine() {
        return code.isEmpty() ? this : at(code.subList(0, 1));
    }

    /** This finding, in other words. */
    public Finding saying(String otherText) {
        return new Finding(mistake, about, otherText, figure, code);
    }

    /** Its text, after the place of its first line of code if it has one. */
    public String withItsPlace() {
        return code.isEmpty() ? text : code.get(0).where() + ": " + text;
    }

    /** This finding, with this figure. */
    public Finding showing(Figure shown) {
        return new Finding(mistake, about, text, Optional.of(shown), code);
    }

    /** This finding, as a case of another mistake. */
    public Finding as(Mistake other) {
        return new Finding(other, about, text, figure, code);
    }
}
