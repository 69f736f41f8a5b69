package sudoku.referee;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import sudoku.internal.Palette;
import sudoku.internal.Svg;

/** Draws a grid of words, some of them marked. The words are a student's, so they may be anything. */
record MarkedGrid(String[][] cells, BiPredicate<Integer, Integer> isMarked) {
    private static final int LONGEST_WORD = 6;
    private static final int CELL_HEIGHT = 28;
    private static final int BASELINE = 20;
    private static final int LETTER_WIDTH = 10;
    private static final String PALE_RED = "#f6b5aa";

    /** A marked word is in square brackets. */
    String toText() {
        StringJoiner lines = new StringJoiner("\n");
        int width = widestWord() + 2;
        for (int row = 0; row < cells.length; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < cells[row].length; column++) {
                String word = shortened(cells[row][column]);
                String shown = isMarked.test(row, column) ? "[" + word + "]" : word + " ";
                line.append(" ".repeat(width - shown.length())).append(shown);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines.toString();
    }

    /** A marked word is bold, in a red cell. */
    String toSvg() {
        return document(drawCells());
    }

    /** The same, with walls round the regions of equal labels. */
    String toSvgWithWalls(String[][] labels) {
        return labels.length == 0 ? toSvg() : document(drawCells() + drawWalls(labels));
    }

    private String document(String contents) {
        int columns = Arrays.stream(cells).mapToInt(row -> row.length).max().orElse(0);
        int width = columns * cellWidth() + 2;
        int height = cells.length * CELL_HEIGHT + 2;
        String svg = Svg.root(width, height, "-1 -1 " + width + " " + height).with("font-family", "sans-serif")
                .with("font-size", 16).with("text-anchor", "middle").around(contents);
        // The hand-outs' pictures are stored with double quotes. No word has a quote, since words are written as codes.
        return svg.replace('\'', '"');
    }

    private String drawCells() {
        int width = cellWidth();
        StringBuilder svg = new StringBuilder();
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells[row].length; column++) {
                boolean marked = isMarked.test(row, column);
                int left = column * width;
                int top = row * CELL_HEIGHT;
                svg.append(Svg.rectangle(left, top, width, CELL_HEIGHT).with("fill", marked ? PALE_RED : "#fff")
                        .with("stroke", Palette.GREY).empty());
                String word = shortened(cells[row][column]);
                if (!word.isEmpty()) {
                    Svg text = Svg.text(left + width / 2, top + BASELINE);
                    svg.append(text.with("font-weight", marked ? "bold" : "normal").around(asCodes(word)));
                }
            }
        }
        return svg.toString();
    }

    private String drawWalls(String[][] labels) {
        int width = cellWidth();
        StringBuilder steps = new StringBuilder();
        steps.append("M0 0H" + labels[0].length * width + "V" + labels.length * CELL_HEIGHT + "H0z");
        for (int row = 0; row < labels.length; row++) {
            for (int column = 0; column < labels[row].length; column++) {
                String corner = "M" + column * width + " " + row * CELL_HEIGHT;
                if (row > 0 && !labels[row][column].equals(labels[row - 1][column])) {
                    steps.append(corner).append('h').append(width);
                }
                if (column > 0 && !labels[row][column].equals(labels[row][column - 1])) {
                    steps.append(corner).append('v').append(CELL_HEIGHT);
                }
            }
        }
        return Svg.path(steps.toString()).with("fill", "none").with("stroke", "#000").with("stroke-width", 3)
                .with("stroke-linecap", "square").empty();
    }

    private int cellWidth() {
        return Math.max(CELL_HEIGHT, LETTER_WIDTH * (widestWord() + 1));
    }

    private int widestWord() {
        int widest = 0;
        for (String[] row : cells) {
            for (String word : row) {
                widest = Math.max(widest, shortened(word).length());
            }
        }
        return widest;
    }

    private static String shortened(String word) {
        return word.length() <= LONGEST_WORD ? word : word.substring(0, LONGEST_WORD - 1) + "…";
    }

    /** Each letter as XML's code for it, with a question mark for one that cannot be shown. */
    private static String asCodes(String word) {
        StringBuilder codes = new StringBuilder();
        for (int symbol : word.codePoints().toArray()) {
            int shown = Svg.isWritable(symbol) && Character.isDefined(symbol) ? symbol : '?';
            codes.append("&#").append(shown).append(';');
        }
        return codes.toString();
    }
}
