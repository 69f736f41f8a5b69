package sudoku.grader.grade;

/**
 * What a program claims to do and what it was seen to do, in the words of each report.
 *
 * @param ran whether there was a program that could be run
 * @param label its row of the summary table
 * @param sentence for the student; empty if there is nothing to say
 */
public record MethodSeen(boolean ran, MethodLabel label, TableCells cells, String sentence) {
    /** What is seen of a submission that could not be run. */
    public static final MethodSeen NOT_RUN = new MethodSeen(false, MethodLabel.NEVER_RAN, TableCells.of("none"), "");
    /** What is seen of a program whose method nobody looked at. */
    public static final MethodSeen NOT_WATCHED = new MethodSeen(true, MethodLabel.ANY, TableCells.of(""), "");
    /** What is seen of a program whose method its referee cannot name. */
    public static final MethodSeen UNCLEAR = new MethodSeen(true, MethodLabel.UNCLEAR, TableCells.of("unclear"), "");

    /** What the instructor's tables say of the method. */
    public record TableCells(String claimed, String observed, String brief) {
        /** For a method that has one name, and was not claimed. */
        public static TableCells of(String observed) {
            return new TableCells("", observed, observed);
        }
    }

    /** The text of the column {@code claimed}. */
    public String claimed() {
        return cells.claimed();
    }

    /** The text of the column {@code observed}. */
    public String observed() {
        return cells.observed();
    }

    /** What was observed, in the fewer words of the class's page. */
    public String brief() {
        return cells.brief();
    }
}
