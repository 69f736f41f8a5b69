package sudoku.grader.submission;

/** Where a class's work was downloaded from. A folder of results stores the names of these constants. */
public enum Site {
    GRADESCOPE("Gradescope"),
    MOODLE("Moodle"),
    CANVAS("Canvas"),
    BLACKBOARD("Blackboard"),
    BRIGHTSPACE("Brightspace"),
    /** No course site: a folder or a file for each student. */
    PLAIN("a folder");

    private final String displayName;

    Site(String displayName) {
        this.displayName = displayName;
    }

    /** Its name in a sentence. */
    public String displayName() {
        return displayName;
    }

    /** Whether its download says when each upload was handed in. */
    public boolean givesTimes() {
        return this == GRADESCOPE || givesLocalTimes();
    }

    /** Whether those times are the site's own clock's, with no zone. */
    public boolean givesLocalTimes() {
        return this == BLACKBOARD || this == BRIGHTSPACE;
    }
}
