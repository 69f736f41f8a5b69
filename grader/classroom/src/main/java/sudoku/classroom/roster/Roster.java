package sudoku.classroom.roster;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudoku.grader.submission.Student;

/**
 * Who is in the class: a list of the instructor's own, or the students of a course site's export.
 *
 * @param idHeading what the list calls its ids
 */
public record Roster(List<Member> members, String idHeading) {
    /** A student. What the roster does not have of them is empty. */
    public record Member(String id, String name, String section, String email, String team) {
        /** A student of whom only the id and the name are known. */
        public static Member named(String id, String name) {
            return new Member(id, name, "", "", "");
        }
    }

    /** The members who are none of these students, and so handed in nothing. */
    public List<Student> missingFrom(Collection<String> students) {
        IdFinder present = new IdFinder(students);
        Map<String, Student> missing = new TreeMap<>();
        for (Member member : members) {
            if (!present.has(member.id())) {
                missing.putIfAbsent(member.id(), new Student(member.id(), member.name(), Student.Status.MISSING));
            }
        }
        return List.copyOf(missing.values());
    }

    /** The member that each of these students is, for those who are on the roster. */
    public Map<String, Member> membersOf(Collection<String> students) {
        IdFinder ids = new IdFinder(students);
        Map<String, Member> found = new HashMap<>();
        for (Member member : members) {
            Optional<String> id = ids.find(member.id());
            if (id.isPresent()) {
                found.putIfAbsent(id.get(), member);
            }
        }
        return found;
    }
}
