package sudoku.classroom.receive;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import sudoku.classroom.decide.Majority;
import sudoku.classroom.record.ClassMembers;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.roster.IdFinder;
import sudoku.classroom.roster.Names;
import sudoku.grader.submission.Student;

/**
 * What one run does to who is in a class, and to whose code counts.
 *
 * @param size how many students the class had before
 * @param added those who are new, or who hand in for the first time
 * @param replaced those whose code has changed
 * @param refused those whose code would go back to an earlier upload if the run were confirmed
 * @param back those who had been dropped
 * @param lost those who leave the class, or its roster
 */
record ClassChange(int size, List<Student> added, List<Student> replaced, List<Student> refused,
        List<Student> back, List<Student> lost) {
    static ClassChange between(ClassMembers before, ClassMembers after, Set<String> refusedIds) {
        List<Student> added = new ArrayList<>();
        List<Student> replaced = new ArrayList<>();
        List<Student> back = new ArrayList<>();
        IdFinder idsBefore = new IdFinder(before.ids());
        IdFinder droppedBefore = new IdFinder(before.dropped().stream().map(Student::id).toList());
        for (Student student : after.students()) {
            Optional<String> codeBefore = before.uploadOf(student.id()).map(StoredUpload::codeFingerprint);
            Optional<String> codeAfter = after.uploadOf(student.id()).map(StoredUpload::codeFingerprint);
            boolean isFirstUpload = codeBefore.isEmpty() && codeAfter.isPresent();
            if (droppedBefore.has(student.id())) {
                back.add(student);
            } else if (!idsBefore.has(student.id()) || isFirstUpload) {
                added.add(student);
            } else if (!codeAfter.equals(codeBefore)) {
                replaced.add(student);
            }
        }
        List<Student> refused = after.students().stream().filter(student -> refusedIds.contains(student.id())).toList();
        return new ClassChange(before.students().size(), added, replaced, refused, back, lostBetween(before, after));
    }

    private static List<Student> lostBetween(ClassMembers before, ClassMembers after) {
        List<Student> lost = new ArrayList<>();
        IdFinder idsAfter = new IdFinder(after.ids());
        for (Student student : before.students()) {
            Optional<String> id = idsAfter.find(student.id());
            boolean leftTheRoster =
                    id.isPresent() && after.isMissingFromRoster(id.get()) && !before.isMissingFromRoster(student.id());
            if (id.isEmpty() || leftTheRoster) {
                lost.add(student);
            }
        }
        return lost;
    }

    /** A change to most of the class is what the wrong download, or next term's, looks like. */
    void checkSize(ReasonsToStop reasonsToStop) {
        Set<String> changedIds = new HashSet<>();
        for (List<Student> students : List.of(added, replaced, refused, back, lost)) {
            changedIds.addAll(students.stream().map(Student::id).toList());
        }
        if (Majority.isMostOf(changedIds.size(), size)) {
            reasonsToStop.add("This run would change " + changedIds.size() + " students, and the class has " + size
                    + ". Is it the right download, roster and folder? Another assignment or term needs another --out.");
            reasonsToStop.addDetails(inWords(Names::listed));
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
            List<String> labels = students.stream().map(Student::label).toList();
            lines.add(heading + " (" + students.size() + "): " + listing.apply(labels) + ".");
        }
    }
}
