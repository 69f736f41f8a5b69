package sudoku.grader.submission;

/**
 * Whose work a submission is.
 *
 * @param id what results call them: a folder's or file's name, or their id on the course site
 * @param name as the course site or the roster has it; empty if neither does
 */
public record Student(String id, String name, Status status) {
    /** Whether and when they handed in. */
    public enum Status {
        HANDED_IN(""), LATE("late"), MISSING("missing");

        private final String word;

        Status(String word) {
            this.word = word;
        }

        /** Its word in the results; nothing for work that was on time. */
        public String word() {
            return word;
        }
    }

    /** A student known only by the name of what they handed in. */
    public Student(String id) {
        this(id, "", Status.HANDED_IN);
    }

    /** The same student with this status. */
    public Student with(Status newStatus) {
        return new Student(id, name, newStatus);
    }

    /** The name and the id, or the id alone. */
    public String label() {
        return name.isEmpty() ? id : name + " (" + id + ")";
    }
}
