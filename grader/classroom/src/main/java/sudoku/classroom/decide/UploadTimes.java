package sudoku.classroom.decide;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.record.StudentRecord;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.UploadStatus;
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
        } else if (record.status().isPresent()) {
            return record.status().get().lateness();
        }
        StoredUpload upload = record.upload().get();
        CourseSite.TimeInfo timeInfo =
                upload.metadata().courseSite().map(CourseSite::timeInfo).orElse(CourseSite.TimeInfo.NONE);
        if (upload.metadata().hasTime() && facts.due().isPresent()) {
            OffsetDateTime due = facts.due().get();
            if (timeInfo == CourseSite.TimeInfo.GIVES_TIMES_WITH_NO_ZONE) {
                // Such a time is kept as if it were in UTC, so the due time is read in the same way.
                due = due.withOffsetSameLocal(ZoneOffset.UTC);
            }
            long millisLate = upload.metadata().handedIn() - due.toInstant().toEpochMilli();
            return Lateness.of(Duration.ofMillis(Math.max(0, millisLate)));
        } else if (upload.student().status() == Student.Status.LATE) {
            return Lateness.REPORTED;
        } else if (timeInfo == CourseSite.TimeInfo.MARKS_LATE_WORK) {
            return Lateness.of(Duration.ZERO);
        }
        return Lateness.UNKNOWN;
    }

    /** The reasons to think that the upload which counts is not the one that the student meant. */
    List<Flag> doubtsOn(StudentRecord record) {
        List<String> doubts = new ArrayList<>(record.doubts());
        if (record.status().isPresent() && record.status().get().isDraft()) {
            doubts.add("the site says that it is a draft, which was never submitted");
        }
        String timeOnSite = timeOfLatestUploadOnSite(record.student());
        boolean gradedAnother = record.status().isPresent() && !record.status().get().time().equals(timeOnSite);
        if (!timeOnSite.isEmpty() && (record.upload().isEmpty() || gradedAnother)) {
            doubts.add("the site has an upload of " + timeOnSite + ", which has not been graded. Grade a"
                    + " fresh download");
        }
        return doubts.stream().map(Flag.Kind.WHICH_UPLOAD::because).toList();
    }

    /** In the export's own words; empty if it does not say. */
    private String timeOfLatestUploadOnSite(Student student) {
        Roster.Member member = exported.get(student.id());
        if (member == null) {
            return "";
        }
        UploadStatus status = facts.export().orElseThrow().statuses().get(member.id());
        return status == null ? "" : status.time();
    }
}
