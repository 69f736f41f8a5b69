package sudoku.grader.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.gradebook.Sheet.Row;
import sudoku.grader.submission.Student;

/**
 * Who is in the class: a list of the instructor's own, Canvas's gradebook export, or a Moodle worksheet.
 *
 * @param canvasIds whether its ids are Canvas's
 */
public record Roster(List<Member> members, boolean canvasIds) {
    /** The flag for a student who handed something in and is not a member. */
    public static final String STRANGER_FLAG = "not on the roster";

    private static final String[] ID_HEADINGS = {"id", "sid", "student id", "student", "username", "login"};

    /** A student, with their section if the roster has it. */
    public record Member(String id, String name, String section, boolean late) {
        /** The student, with the name and the lateness that the roster has for them. */
        public Student describe(Student student) {
            return new Student(student.id(), name.isEmpty() ? student.name() : name,
                    late ? Student.Status.LATE : student.status());
        }
    }

    /** Reads a CSV file that has a column of ids. */
    public static Roster read(Path file, TextDecoder decoder) {
        Sheet sheet = Sheet.read(file, decoder,
                row -> row.columnOf(ID_HEADINGS).isPresent(), "student, id or sid");
        Row header = sheet.header();
        int id = header.columnOf(ID_HEADINGS).orElseThrow();
        int name = header.columnOf("name", "full name", "student").orElse(id);
        List<Member> members = new ArrayList<>();
        for (Row row : sheet.rows()) {
            if (!row.at(id).isEmpty()) {
                members.add(new Member(row.at(id), name == id ? "" : row.at(name),
                        row.at(header.columnOf("section").orElse(-1)), false));
            } else if (!row.at(name).matches("(?i)|points possible")) {
                throw sheet.mistake(row, row.at(name) + " has no id.");
            }
        }
        if (members.isEmpty()) {
            throw new BadInputException(file + " lists no student.");
        }
        return new Roster(members, name != id && header.columnOf("student").isPresent()
                && header.columnOf("section").isPresent());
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
