package sudoku.referee;

import java.util.List;

/** What a student's program gave for a puzzle. Read it with these methods, and any gibberish is the student's fault. */
public final class Answer {
    private static final int LONGEST_QUOTE = 20;

    private final String text;

    /** Says that an answer is not in the form that was asked for. It counts as wrong, and grading goes on. */
    public static final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1L;

        /** Takes a sentence for the student. */
        public Unreadable(String why) {
            super(why);
        }
    }

    /** An answer with this text. */
    public Answer(String text) {
        this.text = text.replace("\r\n", "\n");
    }

    /** The whole answer, with {@code \n} at the ends of lines. */
    public String text() {
        return text;
    }

    /**
     * Its words, a row for each line. Blank lines and extra spaces make no difference.
     *
     * @throws Unreadable unless there are just so many lines, and words on each
     */
    public String[][] words(int rows, int columns) {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        if (lines.size() != rows) {
            throw new Unreadable("The answer has " + counted(lines.size(), "line") + ", and should have " + rows + ".");
        }
        String[][] words = new String[rows][];
        for (int row = 0; row < rows; row++) {
            words[row] = lines.get(row).strip().split("\\s+");
            if (words[row].length != columns) {
                throw new Unreadable("Line " + (row + 1) + " has " + counted(words[row].length, "word")
                        + ", and should have " + columns + (columns == 1 ? "." : ", with spaces between them."));
            }
        }
        return words;
    }

    /**
     * Its {@link #words} as whole numbers.
     *
     * @throws Unreadable also if one is no number from {@code least} to {@code most}
     */
    public int[][] numbers(int rows, int columns, int least, int most) {
        String[][] words = words(rows, columns);
        int[][] numbers = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                String word = words[row][column];
                if (!word.matches("-?\\d{1,18}") || Long.parseLong(word) < least || Long.parseLong(word) > most) {
                    throw new Unreadable("Line " + (row + 1) + " has '" + shortened(word)
                            + "', where there should be a number from " + least + " to " + most + ".");
                }
                numbers[row][column] = Integer.parseInt(word);
            }
        }
        return numbers;
    }

    @Override
    public String toString() {
        return text;
    }

    private static String shortened(String word) {
        return word.length() <= LONGEST_QUOTE ? word : word.substring(0, LONGEST_QUOTE) + "…";
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
