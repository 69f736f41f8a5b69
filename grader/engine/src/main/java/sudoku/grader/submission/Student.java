package sudoku.grader.submission;

/**
 * Whose work a submission is.
 *
 * @param id what results call them: a folder's or file's name, or their id on the course site
 * @param name as the course site or the roster has it; empty if neither does
 * @param team the team whose work it is; empty if it is their own
 */
public record Student(String id, String name, Status status, String team) {
    /** Whether and when they handed in. */
    public enum Status {
        HANDED_IN(""),
        LATE("late"),
        MISSING("missing"),
        /** They handed in nothing, and the course site has not set them this work. */
        NOT_ASSIGNED("not assigned");

        private final String word;

        Status(String word) {
            this.word = word;
        }

        /** Its word in the results; nothing for work that was on time. */
        public String word() {
            return word;
        }
    }

    /** A student who works alone. */
    public Student(String id, String name, Status status) {
        this(id, name, status, "");
    }

    /** A student known only by the name of what they handed in. */
    public Student(String id) {
        this(id, "", Status.HANDED_IN);
    }

    /** The same student with this status. */
    public Student with(Status newStatus) {
        return new Student(id, name, newStatus, team);
    }

    /** The same student under this name. */
    public Student called(String newName) {
        return new Student(id, newName, status, team);
    }

    /** The name and the id, or the id alone. */
    public String label() {
        return name.isEmpty() ? id : name + " (" + id + ")";
    }
}
