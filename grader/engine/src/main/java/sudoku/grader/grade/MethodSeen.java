package sudoku.grader.grade;

/**
 * What a program claims to do and what it was seen to do, in the words of each report.
 *
 * @param ran whether there was a program that could be run
 * @param claimed as the {@code claimed} column has it
 * @param observed as the {@code observed} column has it
 * @param brief the same, for the class's page
 * @param sentence the same, for the student; empty if there is nothing to say
 * @param label its row of the summary table
 */
public record MethodSeen(boolean ran, String claimed, String observed, String brief, String sentence,
        MethodLabel label) {
    /** What is seen of a submission that could not be run. */
    public static final MethodSeen NOT_RUN = new MethodSeen(false, "", "none", "none", "", MethodLabel.NEVER_RAN);
    /** What is seen of a program whose method nobody looked at. */
    public static final MethodSeen NOT_WATCHED = new MethodSeen(true, "", "", "", "", MethodLabel.ANY);
}
