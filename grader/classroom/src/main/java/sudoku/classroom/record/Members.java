package sudoku.classroom.record;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.sites.CourseSite;
import sudoku.grader.submission.Student;

/**
 * Who is in a class at one time.
 *
 * @param students those who get a row in the results, in order of id
 * @param uploads the upload that counts, for each of them who has handed in
 * @param listed how the roster has each of them who is on it
 * @param dropped those who were taken out with {@code --drop}
 */
public record Members(List<Student> students, Map<String, StoredUpload> uploads, Optional<Roster> roster,
        Map<String, Roster.Member> listed, List<Student> dropped) {
    static Members of(UploadLog record, Optional<Roster> roster) {
        Map<String, StoredUpload> uploads = new TreeMap<>();
        record.latest().forEach(upload -> uploads.put(upload.student().id(), upload));
        List<UploadLog.Removal> removals = record.removals();
        removals.forEach(removal -> uploads.remove(removal.student().id()));
        // Someone who was dropped under the roster's id 7 may have come back as 007.
        Ids present = new Ids(uploads.keySet());
        List<Student> dropped = removals.stream().filter(UploadLog.Removal::isAStudent).map(UploadLog.Removal::student)
                .filter(student -> present.find(student.id()).isEmpty()).toList();

        List<Student> students = new ArrayList<>(uploads.values().stream().map(StoredUpload::student).toList());
        if (roster.isPresent()) {
            students.addAll(roster.get().missingFrom(idsOf(students, dropped)));
        }
        Map<String, Roster.Member> listed =
                roster.map(list -> list.membersOf(idsOf(students, List.of()))).orElse(Map.of());
        return new Members(students.stream().map(student -> asListed(student, listed, roster))
                .sorted(Comparator.comparing(Student::id)).toList(), uploads, roster, listed, dropped);
    }

    /** The ids of its students. */
    public List<String> ids() {
        return idsOf(students, List.of());
    }

    /** The ids of its students, and of those who were dropped. */
    public List<String> idsWithTheDropped() {
        return idsOf(students, dropped);
    }

    /** The upload that counts for a student, unless they have handed in nothing. */
    public Optional<StoredUpload> uploadOf(String id) {
        return Optional.ofNullable(uploads.get(id));
    }

    /** The number of the attempt that counts for a student. */
    public long attemptOf(String id) {
        return uploadOf(id).map(StoredUpload::attempt).orElse(StoredUpload.NO_ATTEMPT);
    }

    /** Whether there is a roster, and it lacks this student. */
    public boolean isStranger(String id) {
        return roster.isPresent() && !listed.containsKey(id);
    }

    /** The course sites that their uploads came from. */
    public List<CourseSite> sites() {
        return uploads.values().stream().flatMap(upload -> upload.origin().entry().courseSite().stream()).distinct()
                .toList();
    }

    private static Student asListed(Student student, Map<String, Roster.Member> listed, Optional<Roster> roster) {
        Roster.Member member = listed.get(student.id());
        if (member == null) {
            return student;
        }
        // With blind marking, a download calls everyone by the word that the list has before each id.
        boolean hasNoName = student.name().equals(roster.orElseThrow().idHeading());
        return member.name().isEmpty() && !hasNoName ? student : student.called(member.name());
    }

    private static List<String> idsOf(List<Student> some, List<Student> more) {
        return Stream.concat(some.stream(), more.stream()).map(Student::id).toList();
    }
}
