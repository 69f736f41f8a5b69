package sudoku.classroom.record;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import sudoku.classroom.roster.IdFinder;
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
public record ClassMembers(List<Student> students, Map<String, StoredUpload> uploads, Optional<Roster> roster,
        Map<String, Roster.Member> listed, List<Student> dropped) {
    static ClassMembers of(UploadLog log, Optional<Roster> roster) {
        Map<String, StoredUpload> uploads = new TreeMap<>();
        for (StoredUpload upload : log.latest()) {
            uploads.put(upload.student().id(), upload);
        }
        List<UploadLog.Removal> removals = log.removals();
        for (UploadLog.Removal removal : removals) {
            uploads.remove(removal.student().id());
        }
        List<Student> dropped = stillDropped(removals, uploads.keySet());
        List<Student> students = new ArrayList<>(uploads.values().stream().map(StoredUpload::student).toList());

        Map<String, Roster.Member> listed = Map.of();
        if (roster.isPresent()) {
            List<String> knownIds = idsOf(students);
            knownIds.addAll(idsOf(dropped));
            students.addAll(roster.get().missingFrom(knownIds));
            listed = roster.get().membersOf(idsOf(students));
            students = withRosterNames(students, listed, roster.get());
        }
        students.sort(Comparator.comparing(Student::id));
        return new ClassMembers(List.copyOf(students), uploads, roster, listed, dropped);
    }

    /** The ids of its students. */
    public List<String> ids() {
        return idsOf(students);
    }

    /** The ids of its students, and of those who were dropped. */
    public List<String> idsWithTheDropped() {
        List<String> ids = idsOf(students);
        ids.addAll(idsOf(dropped));
        return ids;
    }

    /** The upload that counts for a student, unless they have handed in nothing. */
    public Optional<StoredUpload> uploadOf(String id) {
        return Optional.ofNullable(uploads.get(id));
    }

    /** The id of the upload that counts for a student, or {@link StoredUpload#NO_UPLOAD}. */
    public long uploadIdOf(String id) {
        return uploadOf(id).map(StoredUpload::uploadId).orElse(StoredUpload.NO_UPLOAD);
    }

    /** Whether there is a roster, and it lacks this student. */
    public boolean isMissingFromRoster(String id) {
        return roster.isPresent() && !listed.containsKey(id);
    }

    /** The course sites that their uploads came from. */
    public List<CourseSite> sites() {
        List<CourseSite> sites = new ArrayList<>();
        for (StoredUpload upload : uploads.values()) {
            Optional<CourseSite> site = upload.reference().courseSite();
            if (site.isPresent() && !sites.contains(site.get())) {
                sites.add(site.get());
            }
        }
        return sites;
    }

    /** Someone who was dropped under the roster's id 7 may have come back as 007. */
    private static List<Student> stillDropped(List<UploadLog.Removal> removals, Set<String> presentIds) {
        IdFinder present = new IdFinder(presentIds);
        List<Student> dropped = new ArrayList<>();
        for (UploadLog.Removal removal : removals) {
            if (removal.isDropped() && !present.has(removal.student().id())) {
                dropped.add(removal.student());
            }
        }
        return dropped;
    }

    private static List<Student> withRosterNames(List<Student> students, Map<String, Roster.Member> listed,
            Roster roster) {
        List<Student> named = new ArrayList<>();
        for (Student student : students) {
            Roster.Member member = listed.get(student.id());
            // With blind marking, a download calls everyone by the roster's word for an id, such as "Participant".
            boolean isAnonymous = student.name().equals(roster.idHeading());
            if (member != null && (isAnonymous || !member.name().isEmpty())) {
                named.add(student.called(member.name()));
            } else {
                named.add(student);
            }
        }
        return named;
    }

    private static List<String> idsOf(List<Student> students) {
        return new ArrayList<>(students.stream().map(Student::id).toList());
    }
}
