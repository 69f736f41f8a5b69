package sudoku.grader.grade;

import java.util.Locale;

/** Extra points for doing a puzzle or a task in no more than so many steps. */
public record WorkBudget(long steps, double points) {
    /** Such as {@code 12,000 steps}. */
    public static String inWords(long steps) {
        return String.format(Locale.ROOT, "%,d step%s", steps, steps == 1 ? "" : "s");
    }
}
