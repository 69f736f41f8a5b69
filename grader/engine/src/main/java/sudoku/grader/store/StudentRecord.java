package sudoku.grader.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.grader.jvm.Fingerprint;
import sudoku.grader.submission.Origin;
import sudoku.grader.submission.Received;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.SourceFile;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/**
 * What is kept of one student between runs: the work that counts, and enough to tell whether another upload is later.
 *
 * @param earlierCode the fingerprints of the code that this work replaced
 * @param orderFlag why the instructor should check that this is the upload to grade; only new code clears it
 * @param score what the work last earned, such as {@code 80 of 100}
 * @param olderWorksheet the fingerprint of a Moodle worksheet from before this work came, which says nothing of it
 * @param handEntries what the instructor had entered of the student's work, when it was last graded
 */
record StudentRecord(Submission submission, Origin origin, List<String> earlierCode, Optional<String> orderFlag,
        Optional<String> score, String olderWorksheet, List<HandEntry> handEntries) {
    /** The start of each flag on the order of a student's uploads. */
    static final String ORDER_FLAG = "upload order: ";

    /**
     * A mark or a lateness that the instructor has entered. It holds for one upload, and a later one outdates it.
     *
     * @param what the words for it
     * @param entry its text
     * @param work a fingerprint of the work that the student had handed in when the entry was first read
     */
    record HandEntry(String what, String entry, String work) { }

    /** The record of work of which nothing else is known. */
    StudentRecord(Submission submission, Origin origin, Optional<String> score) {
        this(submission, origin, List.of(), Optional.empty(), score, "", List.of());
    }

    /** The record of a student's first upload. */
    static StudentRecord of(Received first) {
        return new StudentRecord(first.submission(), first.origin(), Optional.empty());
    }

    /** The work to grade, with every doubt about it. */
    Submission toGrade() {
        return submission.withDoubts(orderFlag.stream().toList());
    }

    StudentRecord withDoubt(String doubt) {
        return new StudentRecord(submission.withDoubts(List.of(doubt)), origin, earlierCode, orderFlag, score,
                olderWorksheet, handEntries);
    }

    StudentRecord graded(String newScore, List<HandEntry> entries) {
        return new StudentRecord(submission, origin, earlierCode, orderFlag, Optional.of(newScore), olderWorksheet,
                entries);
    }

    StudentRecord newerThan(String worksheet) {
        return new StudentRecord(submission, origin, earlierCode, orderFlag, score, worksheet, handEntries);
    }

    /** A fingerprint of the code. */
    String code() {
        return fingerprintOf(submission);
    }

    /**
     * The record after another upload. That replaces the kept work, unless it looks older or has no solver.
     *
     * @param insisted whether it is to replace the kept work even so
     */
    StudentRecord after(Received upload, boolean insisted, Predicate<Submission> mayHoldSolver) {
        Submission work = upload.submission();
        if (hasCodeOf(work) && origin.isNumberedAfter(upload.origin())) {
            return this;
        } else if (hasCodeOf(work)) {
            boolean knowsMore = upload.origin().saysMoreThan(origin);
            return new StudentRecord(work.by(studentAfter(upload)), knowsMore ? upload.origin() : origin, earlierCode,
                    orderFlag, score, olderWorksheet, handEntries);
        }
        Optional<String> refusal = insisted || !mayHoldSolver.test(submission) ? Optional.empty()
                : whyNotToTake(upload, mayHoldSolver.test(work));
        if (refusal.isPresent()) {
            return flagged("kept the work in sources/, and not an upload that " + refusal.get());
        }
        // A site cannot say whether its upload came before or after a file that was mailed.
        boolean replacesMail =
                origin.site() == Site.PLAIN && !origin.isRebuilt() && upload.origin().site() != Site.PLAIN;
        Optional<String> doubt = whyOlder(upload)
                .or(() -> Optional.of("may be older than the file that it replaced").filter(any -> replacesMail));
        return new StudentRecord(work.by(studentAfter(upload)), upload.origin().following(origin),
                Stream.concat(earlierCode.stream(), Stream.of(fingerprintOf(submission))).distinct().toList(),
                doubt.map(why -> ORDER_FLAG + "graded an upload that " + why), Optional.empty(), olderWorksheet,
                handEntries);
    }

    /** Whether the other has the same code, whatever its files are called. */
    boolean hasCodeOf(Submission other) {
        return fingerprintOf(submission).equals(fingerprintOf(other));
    }

    private Optional<String> whyNotToTake(Received upload, boolean mayHoldSolver) {
        Submission work = upload.submission();
        if (!mayHoldSolver) {
            return Optional.of("has no solver" + work.defect().map(why -> " (" + why + ")").orElse(""));
        } else if (upload.isStarter()) {
            return Optional.of("is just the starter");
        }
        boolean mayBeLater = upload.origin().isEditOf(origin) || origin.isRebuilt() && !isOnTimeAfterLate(upload);
        return whyOlder(upload).filter(any -> !mayBeLater);
    }

    private Optional<String> whyOlder(Received upload) {
        Origin other = upload.origin();
        if (other.isNumberedAfter(origin) || other.entry().hasOtherOwnerThan(origin.entry())) {
            return Optional.empty();
        }
        if (origin.isNumberedAfter(other) || isOnTimeAfterLate(upload)) {
            return Optional.of("was handed in earlier");
        }
        if (earlierCode.contains(fingerprintOf(upload.submission()))) {
            return Optional.of("had been replaced before");
        }
        return Optional.of(origin.isRebuilt() ? "is from before the last grading" : "has older files")
                .filter(why -> origin.isDatedAfter(other));
    }

    private boolean isOnTimeAfterLate(Received upload) {
        return upload.origin().tellsLateness() && submission.student().status() == Student.Status.LATE
                && upload.submission().student().status() != Student.Status.LATE;
    }

    /** A file that comes by mail has no name or lateness of its own, so those that are known stay. */
    private Student studentAfter(Received upload) {
        Student kept = submission.student();
        Student told = upload.submission().student();
        boolean renamed = kept.name().isEmpty() || !told.name().isEmpty() && upload.origin().site() == origin.site();
        boolean statusKnown = upload.origin().tellsLateness() || told.status() == Student.Status.LATE;
        return new Student(kept.id(), renamed ? told.name() : kept.name(), statusKnown ? told.status() : kept.status(),
                told.team().isEmpty() ? kept.team() : told.team());
    }

    private StudentRecord flagged(String reason) {
        return new StudentRecord(submission, origin, earlierCode, Optional.of(ORDER_FLAG + reason), score,
                olderWorksheet, handEntries);
    }

    private static String fingerprintOf(Submission work) {
        Fingerprint fingerprint = new Fingerprint();
        work.sources().stream().map(SourceFile::text).sorted().forEach(fingerprint::add);
        return fingerprint.toString();
    }
}
