package sudoku.classroom.roster;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sudoku.grader.submission.Student;

/**
 * Who is in the class: a list of the instructor's own, or the students of a course site's export.
 *
 * @param idHeading what the list calls its ids
 */
public record Roster(List<Member> members, String idHeading) {
    /** A student. What the roster does not have of them is empty. */
    public record Member(String id, String name, String section, String email, String team) { }

    /** The members who are none of these students, and so handed in nothing. */
    public List<Student> missingFrom(Collection<String> students) {
        Ids present = new Ids(students);
        Map<String, Student> missing = new TreeMap<>();
        for (Member member : members) {
            if (present.find(member.id()).isEmpty()) {
                missing.putIfAbsent(member.id(), new Student(member.id(), member.name(), Student.Status.MISSING));
            }
        }
        return List.copyOf(missing.values());
    }

    /** The member that each of these students is, for those who are on the roster. */
    public Map<String, Member> membersOf(Collection<String> students) {
        Ids ids = new Ids(students);
        Map<String, Member> found = new HashMap<>();
        for (Member member : members) {
            ids.find(member.id()).ifPresent(id -> found.putIfAbsent(id, member));
        }
        return found;
    }
}
