package sudoku.grader.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.gradebook.Sheet.Row;
import sudoku.grader.intake.Student;
import sudoku.grader.intake.Upload;

/**
 * Who is in the class: a list of the instructor's own, Canvas's gradebook export, or a Moodle worksheet.
 *
 * @param isCanvas whether its ids are Canvas's
 */
public record Roster(List<Member> members, boolean isCanvas) {
    private static final String[] ID_HEADINGS = {"id", "sid", "student id", "student", "username", "login"};

    /** A student, with their section if the roster has it. */
    public record Member(String id, String name, String section, boolean late) { }

    /** Reads a CSV file that has a column of ids. */
    public static Roster read(Path file) {
        Sheet sheet = Sheet.read(file, row -> row.columnOf(ID_HEADINGS).isPresent(), "student, id or sid");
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

    /** The uploads with their students' names, and one more for each member who handed in nothing, in order of id. */
    public List<Upload> complete(List<Upload> uploads) {
        Map<String, Member> byUpload = membersOf(uploads.stream().map(upload -> upload.student().id()).toList());
        List<Upload> all = new ArrayList<>();
        for (Upload upload : uploads) {
            Student student = upload.student();
            all.add(Optional.ofNullable(byUpload.get(student.id())).map(member -> upload.of(new Student(student.id(),
                    member.name().isEmpty() ? student.name() : member.name(),
                    member.late() ? Student.Status.LATE : student.status()))).orElse(upload));
        }
        Ids present = new Ids(uploads.stream().map(upload -> upload.student().id()).toList());
        Map<String, Member> missing = new HashMap<>();
        members.stream().filter(member -> present.find(member.id()).isEmpty())
                .forEach(member -> missing.putIfAbsent(member.id(), member));
        missing.values().forEach(member -> all.add(Upload.missing(member.id(), member.name())));
        all.sort(Comparator.comparing(upload -> upload.student().id()));
        return all;
    }

    /** The member that each of these students is, for those who are on the roster. */
    public Map<String, Member> membersOf(List<String> students) {
        Ids ids = new Ids(students);
        Map<String, Member> found = new HashMap<>();
        members.forEach(member -> ids.find(member.id()).ifPresent(id -> found.putIfAbsent(id, member)));
        return found;
    }
}
