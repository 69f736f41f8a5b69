package sudoku.classroom.receive;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import sudoku.classroom.download.Upload;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.Members;
import sudoku.classroom.record.Origin;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.record.UploadLog;
import sudoku.classroom.roster.Names;
import sudoku.grader.grade.Flag;
import sudoku.grader.submission.Received;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/**
 * Adds uploads to the record. The one that is given last counts, with two exceptions. One that has no code only adds
 * its files. One that is known to be earlier is only kept, unless the instructor insists.
 */
final class UploadReceiver {
    private static final String EARLIER_UPLOAD =
            "a download had an earlier upload of theirs, which is not the one that was graded";

    private final ClassRecord record;
    private final UploadLog uploads;
    private final Members before;
    private final boolean insists;
    private final Set<String> refused = new TreeSet<>();
    private final Set<String> stillMailed = new TreeSet<>();
    private final Set<String> stillDropped = new TreeSet<>();

    UploadReceiver(ClassRecord record, Members before, boolean insists) {
        this.record = record;
        this.before = before;
        this.insists = insists;
        uploads = record.uploads();
    }

    /** Takes an upload in, and gives its student's id. */
    synchronized String receive(Upload upload, Received read) {
        String id = upload.student().id();
        List<StoredUpload> history = uploads.countedOf(id);
        Optional<StoredUpload> last = history.stream().reduce((earlier, later) -> later);
        StoredUpload incoming = toStore(upload, read.submission(), last);
        boolean isBack = last.isPresent() && before.uploadOf(id).isEmpty();
        boolean isKnown = uploads.allOf(id).stream().anyMatch(each -> each.attempt() == incoming.attempt());
        if (isBack && isKnown && !insists) {
            stillDropped.add(id);
        } else if (last.isPresent() && last.get().hasCode() && !incoming.hasCode()) {
            addFilesAlone(read, incoming, last.get(), isBack);
        } else if (last.isEmpty() || isBack || takesThePlaceOf(last.get(), incoming, history)) {
            take(incoming, read, isBack || !last.equals(Optional.of(incoming)));
        }
        return id;
    }

    private void take(StoredUpload incoming, Received read, boolean isNew) {
        String id = incoming.student().id();
        if (isNew) {
            uploads.add(incoming, true);
        }
        uploads.addFiles(id, read.otherFiles());
        // Giving the later upload once more says that it is the one which is meant.
        if (record.annotations().doubtsOn(incoming.attempt()).contains(EARLIER_UPLOAD)) {
            record.annotations().accept(id, incoming.attempt(), Flag.Kind.WHICH_UPLOAD.because(EARLIER_UPLOAD));
        }
    }

    /** The ids of those whose upload was not taken, since it is an earlier one. */
    Set<String> refused() {
        return refused;
    }

    /** Names those whose upload was passed over, since it brings nothing new. */
    void tell(Consumer<String> news) {
        if (!stillDropped.isEmpty()) {
            news.accept("These stay dropped, unless you give their upload with --confirm: "
                    + Names.listed(List.copyOf(stillDropped)) + ".");
        }
        if (!stillMailed.isEmpty()) {
            news.accept("The site has nothing new from these, so the file that you added for each still counts: "
                    + Names.listed(List.copyOf(stillMailed)) + ".");
        }
    }

    private void addFilesAlone(Received read, StoredUpload incoming, StoredUpload last, boolean isBack) {
        if (isBack) {
            uploads.add(last, true);
        }
        if (last.origin().isAfter(incoming.origin())) {
            return;
        }
        uploads.addFiles(last.student().id(), read.otherFiles());
        if (!read.wasReadWhole()) {
            record.annotations().addDoubt(last.attempt(), "another upload could not be read, so this one was graded: "
                    + read.submission().defect().orElseThrow());
        }
    }

    private boolean takesThePlaceOf(StoredUpload last, StoredUpload incoming, List<StoredUpload> history) {
        boolean isNumberedEarlier = last.origin().isAfter(incoming.origin());
        boolean isAnotherOwners = incoming.origin().entry().hasOtherOwnerThan(last.origin().entry());
        if (incoming.code().equals(last.code())) {
            return !isNumberedEarlier;
        }
        boolean wasReplaced = history.stream().anyMatch(earlier -> earlier.attempt() == incoming.attempt())
                && !incoming.origin().isAfter(last.origin());
        if (wasReplaced && last.origin().isMailed() && !incoming.origin().isMailed()) {
            stillMailed.add(last.student().label());
            return false;
        }
        if (insists || isAnotherOwners || !isNumberedEarlier && !wasReplaced) {
            return true;
        }
        keepWithoutCounting(incoming, last);
        return false;
    }

    private void keepWithoutCounting(StoredUpload earlier, StoredUpload last) {
        String id = last.student().id();
        if (uploads.allOf(id).stream().noneMatch(each -> each.attempt() == earlier.attempt())) {
            uploads.add(earlier, false);
        }
        refused.add(id);
        record.annotations().addDoubt(last.attempt(), EARLIER_UPLOAD);
    }

    /** A file that comes by mail has no name, team or place on the site, so those that are known stay. */
    private StoredUpload toStore(Upload upload, Submission submission, Optional<StoredUpload> last) {
        String code = StoredUpload.codeOf(submission.sources());
        Student student = upload.student();
        Origin origin = new Origin(upload.entry().site(), upload.serial(),
                upload.handedIn().map(Instant::toEpochMilli).orElse(0L), upload.entry());
        if (last.isPresent() && origin.isMailed()) {
            Student known = last.get().student();
            student = new Student(known.id(), known.name(), known.status(),
                    StringUtils.defaultIfEmpty(student.team(), known.team()));
            origin = code.equals(last.get().code()) ? last.get().origin()
                    : new Origin("", 0, 0, last.get().origin().entry());
        }
        return new StoredUpload(student, attemptOf(student.id(), code, origin.serial()), origin, code,
                uploads.store(submission));
    }

    /** The same code is the same attempt, unless the site has numbered it anew. */
    private long attemptOf(String student, String code, long serial) {
        List<StoredUpload> known = new ArrayList<>(uploads.allOf(student));
        known.addAll(uploads.countedOf(student));
        Collections.reverse(known);
        for (StoredUpload upload : known) {
            long its = upload.origin().serial();
            if (upload.code().equals(code) && (its == serial || its == 0 || serial == 0)) {
                return upload.attempt();
            }
        }
        return uploads.newAttempt();
    }
}
