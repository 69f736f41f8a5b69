package sudoku.referee;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Draws a grid of words, some of them marked. The words are a student's, so they may be anything. */
record MarkedGrid(String[][] cells, BiPredicate<Integer, Integer> isMarked) {
    private static final int LONGEST_WORD = 6;
    private static final int SIDE = 28;
    private static final int LETTER_WIDTH = 10;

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

    /** A marked word is bold, in a red cell. Walls go round the regions of equal labels, if there are any. */
    String toSvg(String[][] labels) {
        int width = Math.max(SIDE, LETTER_WIDTH * (widestWord() + 1));
        int columns = Arrays.stream(cells).mapToInt(row -> row.length).max().orElse(0);
        StringBuilder svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="-1 -1 %1$s %2$s" \
                font-family="sans-serif" font-size="16" text-anchor="middle">"""
                .formatted(columns * width + 2, cells.length * SIDE + 2));
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells[row].length; column++) {
                boolean marked = isMarked.test(row, column);
                svg.append("<rect x=\"" + column * width + "\" y=\"" + row * SIDE + "\" width=\"" + width
                        + "\" height=\"" + SIDE + "\" fill=\"" + (marked ? "#f6b5aa" : "#fff")
                        + "\" stroke=\"#888\"/>");
                if (!cells[row][column].isEmpty()) {
                    svg.append("<text x=\"" + (column * width + width / 2) + "\" y=\"" + (row * SIDE + 20)
                            + "\" font-weight=\"" + (marked ? "bold" : "normal") + "\">"
                            + escaped(shortened(cells[row][column])) + "</text>");
                }
            }
        }
        return svg + (labels.length == 0 ? "" : "<path d=\"" + walls(labels, width)
                + "\" fill=\"none\" stroke=\"#000\" stroke-width=\"3\" stroke-linecap=\"square\"/>") + "</svg>";
    }

    private static String walls(String[][] labels, int width) {
        StringBuilder path = new StringBuilder("M0 0H" + labels[0].length * width + "V" + labels.length * SIDE + "H0z");
        for (int row = 0; row < labels.length; row++) {
            for (int column = 0; column < labels[row].length; column++) {
                String corner = "M" + column * width + " " + row * SIDE;
                if (row > 0 && !labels[row][column].equals(labels[row - 1][column])) {
                    path.append(corner).append('h').append(width);
                }
                if (column > 0 && !labels[row][column].equals(labels[row][column - 1])) {
                    path.append(corner).append('v').append(SIDE);
                }
            }
        }
        return path.toString();
    }

    private int widestWord() {
        return Arrays.stream(cells).flatMap(Arrays::stream).mapToInt(word -> shortened(word).length()).max().orElse(0);
    }

    private static String shortened(String word) {
        return word.length() <= LONGEST_WORD ? word : word.substring(0, LONGEST_WORD - 1) + "…";
    }

    /** XML has no way to write a control character, or half of a surrogate pair. */
    private static String escaped(String word) {
        return word.replaceAll("[\\p{Cc}\\p{Cs}\\p{Cn}]", "?").codePoints().mapToObj(symbol -> "&#" + symbol + ";")
                .collect(Collectors.joining());
    }
}
