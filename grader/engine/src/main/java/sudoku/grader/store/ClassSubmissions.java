package sudoku.grader.store;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.grader.gradebook.MoodleWorksheet;
import sudoku.grader.gradebook.OwnerCheck;
import sudoku.grader.gradebook.Roster;
import sudoku.grader.results.Lateness;
import sudoku.grader.submission.Origin;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.SiteEntry;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/** The submissions of a stored class as they are to be graded: with all that its roster and its due time add. */
public final class ClassSubmissions {
    private final StoredClass stored;
    private final Settings settings;
    private final Map<String, Student> missing;
    private final Optional<Roster> roster;
    private final Map<String, Roster.Member> members;
    private final String worksheet;

    /**
     * One student's work, and what the course site and the roster say of it.
     *
     * @param lateness before anything that the instructor has entered
     * @param flags reasons for the instructor to look at it
     * @param isSomeoneElses whether its name and its id disagree
     */
    public record HandIn(Submission submission, SiteEntry entry, String email, Lateness lateness, List<String> flags,
            boolean isSomeoneElses) { }

    /** The submissions of the class as it stands now. */
    public ClassSubmissions(StoredClass stored) {
        this.stored = stored;
        ClassIndex index = stored.index();
        settings = index.settings();
        missing = index.missing().stream().collect(Collectors.toMap(Student::id, student -> student));
        roster = settings.classList();
        members = roster.map(list -> list.membersOf(index.toGrade())).orElse(Map.of());
        worksheet = settings.worksheet().map(MoodleWorksheet::fingerprint).orElse("");
    }

    /** Reads one student's work. */
    public HandIn of(String id) {
        Optional<Roster.Member> member = Optional.ofNullable(members.get(id));
        String email = member.map(Roster.Member::email).orElse("");
        if (missing.containsKey(id)) {
            return new HandIn(Submission.missing(missing.get(id)), SiteEntry.NONE, email, Lateness.UNKNOWN, List.of(),
                    false);
        }
        StudentRecord kept = stored.recordOf(id);
        Student student = kept.submission().student();
        OwnerCheck owner = member.filter(any -> student.team().isEmpty())
                .map(each -> OwnerCheck.of(kept.origin().entry(), each, roster.orElseThrow()))
                .orElse(OwnerCheck.PASSED);
        List<String> flags = new ArrayList<>(owner.flag().stream().toList());
        if (roster.isPresent() && member.isEmpty()) {
            flags.add(Roster.STRANGER_FLAG);
        }
        if (kept.origin().site() == Site.MOODLE
                && settings.worksheet().filter(sheet -> sheet.isDraft(id)).isPresent()) {
            flags.add("draft: Moodle says that it was never submitted");
        }
        Student named = member.map(Roster.Member::name).filter(name -> !name.isEmpty()).map(student::called)
                .orElse(student);
        return new HandIn(kept.toGrade().by(named), kept.origin().entry(), email, latenessOf(kept), flags,
                owner.isSomeoneElses());
    }

    /**
     * Notes what a student's work earned, to go with it if it is ever replaced, and what the instructor has entered
     * of it. Gives the names of the entries that were made for an earlier upload.
     *
     * @param entries the text of each entry, by its name
     */
    public List<String> noteGrade(String id, String score, Map<String, String> entries) {
        if (missing.containsKey(id)) {
            return List.of();
        }
        StudentRecord kept = stored.recordOf(id);
        String work = entries.isEmpty() ? "" : kept.code() + "/" + stored.archiveOf(id).uploads().size();
        List<StudentRecord.HandEntry> current = new TreeMap<>(entries).entrySet().stream()
                .map(entry -> new StudentRecord.HandEntry(entry.getKey(), entry.getValue(), work))
                .map(now -> kept.handEntries().stream()
                        .filter(then -> then.what().equals(now.what()) && then.entry().equals(now.entry()))
                        .findFirst().orElse(now)).toList();
        if (!kept.graded(score, current).equals(kept)) {
            stored.save(kept.graded(score, current));
        }
        return current.stream().filter(entry -> !entry.work().equals(work)).map(StudentRecord.HandEntry::what).toList();
    }

    private Lateness latenessOf(StudentRecord kept) {
        Origin origin = kept.origin();
        Student student = kept.submission().student();
        Lateness told = settings.due().map(OffsetDateTime::parse).flatMap(origin::timeAfter).map(Lateness::of)
                .or(() -> settings.worksheet().filter(MoodleWorksheet::tellsLateness)
                        .map(sheet -> sheet.latenessOf(student.id())).filter(each -> !each.equals(Lateness.UNKNOWN)))
                .orElse(origin.site() == Site.CANVAS ? Lateness.of(Duration.ZERO) : Lateness.UNKNOWN);
        // Work that came by mail, or since the worksheet, is at least as late as what the site knows of.
        boolean isNewer = origin.site() == Site.PLAIN
                || origin.site() == Site.MOODLE && kept.olderWorksheet().equals(worksheet);
        boolean isMarkedLate = student.status() == Student.Status.LATE
                && (origin.site() == Site.CANVAS || isNewer || told.by().isEmpty());
        if (isMarkedLate || isNewer && told.isLate()) {
            return Lateness.REPORTED;
        }
        return isNewer ? Lateness.UNKNOWN : told;
    }
}
