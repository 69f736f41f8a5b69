package sudoku.grader.gradebook;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.Student;

/**
 * Who is in the class: a list of the instructor's own, a course site's gradebook export, or a Moodle worksheet.
 *
 * @param site whose export it is, if it is one
 * @param idHeading the heading of its ids, as it was written
 * @param columns the assignments that an export has
 */
public record Roster(List<Member> members, Site site, String idHeading, List<GradeColumn> columns) {
    /** The flag for a student who handed something in and is not a member. */
    public static final String STRANGER_FLAG = "not on the roster";

    /** A student. What the roster does not have of them is empty. */
    public record Member(String id, String name, String section, String email, String team) { }

    /** A plain list of these members. */
    public Roster(List<Member> members) {
        this(members, Site.PLAIN, "", List.of());
    }

    /** The members who are none of these students, and so handed in nothing. */
    public List<Student> missingFrom(List<String> students) {
        Ids present = new Ids(students);
        Map<String, Student> missing = new TreeMap<>();
        members.stream().filter(member -> present.find(member.id()).isEmpty()).forEach(member ->
                missing.putIfAbsent(member.id(), new Student(member.id(), member.name(), Student.Status.MISSING)));
        return List.copyOf(missing.values());
    }

    /** Whether it has just the other's members, and gives none of them another name. */
    public boolean accountsFor(Roster other) {
        Map<String, Member> ours = membersOf(other.members.stream().map(Member::id).toList());
        return members.size() == other.members.size() && other.members.stream().allMatch(member ->
                ours.containsKey(member.id()) && List.of("", member.name()).contains(ours.get(member.id()).name()));
    }

    /** The member that each of these students is, for those who are on the roster. */
    public Map<String, Member> membersOf(List<String> students) {
        Ids ids = new Ids(students);
        Map<String, Member> found = new HashMap<>();
        members.forEach(member -> ids.find(member.id()).ifPresent(id -> found.putIfAbsent(id, member)));
        return found;
    }
}
