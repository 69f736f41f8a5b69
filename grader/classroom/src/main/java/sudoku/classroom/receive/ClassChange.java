package sudoku.classroom.receive;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import sudoku.classroom.decide.Majority;
import sudoku.classroom.record.Members;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.Names;
import sudoku.grader.submission.Student;

/**
 * What one run does to who is in a class, and to whose code counts.
 *
 * @param added those who are new, or who hand in for the first time
 * @param replaced those whose code is another now
 * @param refused those whose code would go back to an earlier upload if the run insisted
 * @param back those who had been dropped
 * @param lost those who leave the class, or its roster
 */
record ClassChange(int size, List<Student> added, List<Student> replaced, List<Student> refused,
        List<Student> back, List<Student> lost) {
    static ClassChange between(Members before, Members after, Set<String> refusedIds) {
        List<Student> added = new ArrayList<>();
        List<Student> replaced = new ArrayList<>();
        List<Student> back = new ArrayList<>();
        Ids were = new Ids(before.ids());
        Ids dropped = new Ids(before.dropped().stream().map(Student::id).toList());
        for (Student student : after.students()) {
            Optional<String> earlierCode = before.uploadOf(student.id()).map(StoredUpload::code);
            Optional<String> code = after.uploadOf(student.id()).map(StoredUpload::code);
            if (dropped.find(student.id()).isPresent()) {
                back.add(student);
            } else if (were.find(student.id()).isEmpty() || earlierCode.isEmpty() && code.isPresent()) {
                added.add(student);
            } else if (!code.equals(earlierCode)) {
                replaced.add(student);
            }
        }
        List<Student> refused = after.students().stream().filter(student -> refusedIds.contains(student.id())).toList();
        return new ClassChange(before.students().size(), added, replaced, refused, back, lostBetween(before, after));
    }

    private static List<Student> lostBetween(Members before, Members after) {
        List<Student> lost = new ArrayList<>();
        Ids are = new Ids(after.ids());
        for (Student student : before.students()) {
            Optional<String> id = are.find(student.id());
            if (id.isEmpty() || after.isStranger(id.get()) && !before.isStranger(student.id())) {
                lost.add(student);
            }
        }
        return lost;
    }

    /** Objects if it is more than half of the class. That is what the wrong download, or next term's, looks like. */
    void objectIfLarge(Objections objections) {
        long touched = Stream.of(added, replaced, refused, back, lost).flatMap(List::stream).map(Student::id).distinct()
                .count();
        if (Majority.isMostOf(touched, size)) {
            objections.add("This run would change " + touched + " students, and the class has " + size + ". Is it the"
                    + " right download, roster and folder? Another assignment or term needs another --out.");
            inWords(Names::listed).forEach(line -> objections.add("  " + line));
        }
    }

    /** A line for each kind of change that it has, with the students as the function lists them. */
    List<String> inWords(Function<List<String>, String> listing) {
        List<String> lines = new ArrayList<>();
        addLine(lines, "Other code", replaced, listing);
        addLine(lines, "An earlier upload, which counts only with --confirm", refused, listing);
        addLine(lines, "Added", added, listing);
        addLine(lines, "Back in the class, after being dropped", back, listing);
        addLine(lines, "Dropped, or no longer on the roster", lost, listing);
        return lines;
    }

    private static void addLine(List<String> lines, String heading, List<Student> students,
            Function<List<String>, String> listing) {
        if (!students.isEmpty()) {
            lines.add(heading + " (" + students.size() + "): "
                    + listing.apply(students.stream().map(Student::label).toList()) + ".");
        }
    }
}
