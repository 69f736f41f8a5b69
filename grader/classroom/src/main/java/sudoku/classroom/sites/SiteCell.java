package sudoku.classroom.sites;

/**
 * What an export has for one student and one assignment.
 *
 * @param grade as the export writes it; empty if there is none
 * @param comment the comment that goes with it, if the export has those
 */
public record SiteCell(State state, String grade, String comment) {
    /** A cell with no grade, of which the site says nothing. */
    public static final SiteCell BLANK = of("");

    /** What the site says besides the grade. */
    public enum State {
        OPEN,
        /** The student has made an attempt since the grade was given. */
        NEW_ATTEMPT,
        EXCUSED,
        NOT_ASSIGNED,
        /** The grade is locked, or overridden by one that the export does not show. */
        LOCKED,
        /** The student has been given another attempt, and has not made it yet. */
        REOPENED
    }

    /** A cell that has just this grade, or nothing. */
    public static SiteCell of(String grade) {
        return of(State.OPEN, grade);
    }

    static SiteCell of(State state, String grade) {
        return new SiteCell(state, grade, "");
    }

    static SiteCell withoutGrade(State state) {
        return of(state, "");
    }

    /** Whether the site has no grade here, and says nothing else either. */
    public boolean isBlank() {
        return state == State.OPEN && grade.isEmpty();
    }

    /** Whether an import can give the student's present work its grade. */
    public boolean takesAGrade() {
        return state != State.LOCKED && state != State.REOPENED && state != State.NOT_ASSIGNED;
    }
}
