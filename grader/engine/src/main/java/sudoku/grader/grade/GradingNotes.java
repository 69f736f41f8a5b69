package sudoku.grader.grade;

import java.util.List;

/**
 * Sentences that tell a student how their work was graded. None is a thing to fix.
 *
 * @param remarks on what was graded, such as which class
 * @param repairs on what the compiler left out
 */
public record GradingNotes(List<String> remarks, List<String> repairs) {
    /** Nothing to say. */
    public static final GradingNotes NONE = new GradingNotes(List.of(), List.of());

    public GradingNotes {
        remarks = List.copyOf(remarks);
        repairs = List.copyOf(repairs);
    }
}
