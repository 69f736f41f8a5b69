package sudoku.grader.submission;

/** Where a class's work was downloaded from. A folder of results stores the names of these constants. */
public enum Site {
    GRADESCOPE("Gradescope"),
    MOODLE("Moodle"),
    CANVAS("Canvas"),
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
}
