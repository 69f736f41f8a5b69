package sudoku.classroom.decide;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sudoku.classroom.record.Origin;
import sudoku.classroom.record.StudentRecord;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.UploadReport;
import sudoku.grader.grade.Flag;
import sudoku.grader.results.Lateness;
import sudoku.grader.submission.Student;

/** What the course site says of when each upload came, and of whether it is the student's last. */
final class UploadTimes {
    private final ClassFacts facts;
    private final Map<String, Roster.Member> exported;

    UploadTimes(ClassFacts facts) {
        this.facts = facts;
        exported = facts.exported();
    }

    /** How late the upload that counts was, before anything that the instructor has entered. */
    Lateness latenessOf(StudentRecord record) {
        if (record.upload().isEmpty()) {
            return Lateness.UNKNOWN;
        } else if (record.report().isPresent()) {
            return record.report().get().lateness();
        }
        Origin origin = record.upload().get().origin();
        CourseSite.Clock clock = origin.courseSite().map(CourseSite::clock).orElse(CourseSite.Clock.SILENT);
        if (origin.handedIn() > 0 && facts.due().isPresent()) {
            OffsetDateTime due = facts.due().get();
            if (clock == CourseSite.Clock.GIVES_TIMES_WITH_NO_ZONE) {
                due = due.withOffsetSameLocal(ZoneOffset.UTC);
            }
            return Lateness.of(Duration.ofMillis(Math.max(0, origin.handedIn() - due.toInstant().toEpochMilli())));
        } else if (record.upload().get().student().status() == Student.Status.LATE) {
            return Lateness.REPORTED;
        }
        return clock == CourseSite.Clock.MARKS_LATE_WORK ? Lateness.of(Duration.ZERO) : Lateness.UNKNOWN;
    }

    /** The reasons to think that the upload which counts is not the one that the student meant. */
    List<Flag> doubtsOn(StudentRecord record) {
        List<String> doubts = new ArrayList<>(record.doubts());
        if (record.report().filter(UploadReport::isDraft).isPresent()) {
            doubts.add("the site says that it is a draft, which was never submitted");
        }
        Roster.Member member = exported.get(record.student().id());
        UploadReport latest = member == null ? null : facts.export().orElseThrow().reports().get(member.id());
        if (latest != null && !latest.time().isEmpty()) {
            if (record.upload().isEmpty() || record.report().filter(own -> !own.time().equals(latest.time()))
                    .isPresent()) {
                doubts.add("the site has an upload of " + latest.time() + ", which has not been graded. Grade a"
                        + " fresh download");
            }
        }
        return doubts.stream().map(Flag.Kind.WHICH_UPLOAD::because).toList();
    }
}
