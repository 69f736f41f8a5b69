package sudoku.grader.store;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.grader.gradebook.Roster;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/** The submissions of a stored class as they are to be graded: with all that its roster and its due time add. */
public final class ClassSubmissions {
    private final StoredClass stored;
    private final Map<String, Student> missing;
    private final Optional<Map<String, Roster.Member>> members;
    private final Optional<OffsetDateTime> due;

    /** The submissions of the class as it stands now. */
    public ClassSubmissions(StoredClass stored) {
        this.stored = stored;
        ClassIndex index = stored.index();
        missing = index.missing().stream().collect(Collectors.toMap(Student::id, student -> student));
        members = index.settings().classList().map(roster -> roster.membersOf(index.toGrade()));
        due = index.settings().due().map(OffsetDateTime::parse);
    }

    /** Reads one student's submission. */
    public Submission of(String id) {
        if (missing.containsKey(id)) {
            return Submission.missing(missing.get(id));
        }
        Submission kept = stored.recordOf(id).toGrade(due);
        return members.map(all -> all.get(id)).map(member -> kept.by(member.describe(kept.student()))).orElse(kept);
    }

    /** A flag for a student who is not on the roster, if there is a roster. */
    public List<String> flagsOf(String id) {
        return members.isPresent() && !members.get().containsKey(id) ? List.of(Roster.STRANGER_FLAG) : List.of();
    }

    /** Notes what a student's work earned, to go with it if it is ever replaced. */
    public void noteScore(String id, String score) {
        if (!missing.containsKey(id)) {
            stored.noteScore(id, score);
        }
    }
}
