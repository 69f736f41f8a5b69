/**
 * A course that meets once a week.
 *
 * @param group the class of students who take it
 */
public record Course(String name, String teacher, String group, int students) {
    @Override
    public String toString() {
        return name;
    }
}
