package sudoku.grader.grade;

/**
 * A kind of mistake. Findings whose mistakes have the same title are told as one.
 *
 * @param title a few words, whose subject is the student's program
 * @param advice what to do about it
 * @param consequence whether a broken part of the program often leads to it, so that a test of that part says more
 */
public record Mistake(Category category, String title, String advice, boolean consequence) {
    /** The broad kinds of mistake, in the order in which a student should mend them. */
    public enum Category {
        DOES_NOT_RUN,
        NOT_AS_MEANT,
        NOT_ALLOWED,
        CRASH,
        /** An answer is wrong in a way that shows which rule the program forgets. */
        FORGETS_A_RULE,
        WRONG_ANSWER,
        ENDLESS,
        SLOW,
        /** In a second job that the program has, such as counting solutions. */
        SECOND_JOB,
        /** It stops for want of one of the simplest steps. */
        LACKS_A_BASIC_STEP,
        UNFINISHED,
        /** It does all that its method can, and the puzzle needs more. */
        NEEDS_A_STRONGER_METHOD,
        FAILED_TEST,
        /** It shows that something is wrong, and not what. */
        SYMPTOM,
        FAILED_HIDDEN_TEST,
        WORK,
        METHOD,
        STYLE
    }

    /** A mistake that is no mere consequence of another. */
    public Mistake(Category category, String title, String advice) {
        this(category, title, advice, false);
    }

    /** The same mistake, with advice that suits one kind of assignment. */
    public Mistake withAdvice(String other) {
        return new Mistake(category, title, other, consequence);
    }

    /** The same mistake, as one that a broken part often leads to. */
    public Mistake asConsequence() {
        return new Mistake(category, title, advice, true);
    }
}
