package sudoku.classroom.receive;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import sudoku.classroom.download.Upload;
import sudoku.classroom.record.ClassMembers;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.record.UploadLog;
import sudoku.classroom.record.UploadMetadata;
import sudoku.classroom.record.UploadNotes;
import sudoku.classroom.roster.Names;
import sudoku.grader.grade.Flag;
import sudoku.grader.submission.Received;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/**
 * Adds uploads to the record. A student's newly given upload replaces their last one, with two exceptions. One that has
 * no code only adds its files. One that is known to be older is kept without counting, unless the run is confirmed.
 */
final class UploadReceiver {
    private static final String EARLIER_UPLOAD =
            "a download had an earlier upload of theirs, which is not the one that was graded";

    private final UploadLog uploads;
    private final UploadNotes notes;
    private final ClassMembers before;
    private final boolean isConfirmed;
    private final Set<String> refused = new TreeSet<>();
    private final Set<String> stillAddedByHand = new TreeSet<>();
    private final Set<String> stillDropped = new TreeSet<>();

    UploadReceiver(ClassRecord record, ClassMembers before, boolean isConfirmed) {
        this.before = before;
        this.isConfirmed = isConfirmed;
        uploads = record.uploads();
        notes = record.uploadNotes();
    }

    /** Takes in an upload, with the files that were read from it. Several threads may call this at once. */
    synchronized void receive(Upload upload, Received files) {
        List<StoredUpload> history = uploads.countedOf(upload.student().id());
        if (history.isEmpty()) {
            StoredUpload first = store(upload.student(), metadataOf(upload), files.submission());
            uploads.add(first);
            addFilesOf(first, files);
            return;
        }
        StoredUpload last = history.get(history.size() - 1);
        StoredUpload incoming = storeAfter(last, upload, files.submission());
        boolean wasDropped = before.uploadOf(upload.student().id()).isEmpty();
        if (wasDropped && uploads.has(incoming) && !isConfirmed) {
            stillDropped.add(upload.student().id());
        } else if (last.hasCode() && !incoming.hasCode()) {
            if (wasDropped) {
                uploads.add(last);
            }
            addFilesWithoutCode(last, incoming, files);
        } else if (wasDropped) {
            uploads.add(incoming);
            addFilesOf(incoming, files);
        } else {
            chooseBetween(last, incoming, files);
        }
    }

    /** The ids of those whose upload was not taken, since it is an earlier one. */
    Set<String> refused() {
        return refused;
    }

    /** Names those whose upload was passed over, since it brings nothing new. */
    void reportSkippedUploads(Consumer<String> news) {
        if (!stillDropped.isEmpty()) {
            news.accept("These stay dropped, unless you give their upload with --confirm: "
                    + Names.listed(List.copyOf(stillDropped)) + ".");
        }
        if (!stillAddedByHand.isEmpty()) {
            news.accept("The site has nothing new from these, so the file that you added for each still counts: "
                    + Names.listed(List.copyOf(stillAddedByHand)) + ".");
        }
    }

    private void chooseBetween(StoredUpload last, StoredUpload incoming, Received files) {
        boolean isNumberedEarlier = last.metadata().isAfter(incoming.metadata());
        if (incoming.hasSameCodeAs(last)) {
            if (!isNumberedEarlier) {
                replace(last, incoming, files);
            }
            return;
        }
        boolean wasReplaced = hasCountedBefore(incoming) && !incoming.metadata().isAfter(last.metadata());
        boolean isEarlier = isNumberedEarlier || wasReplaced;
        if (wasReplaced && last.metadata().isAddedByHand() && !incoming.metadata().isAddedByHand()) {
            stillAddedByHand.add(last.student().label());
        } else if (!isEarlier || isConfirmed || incoming.reference().hasOtherOwnerThan(last.reference())) {
            replace(last, incoming, files);
        } else {
            keepWithoutCounting(incoming, last);
        }
    }

    private boolean hasCountedBefore(StoredUpload upload) {
        List<StoredUpload> history = uploads.countedOf(upload.student().id());
        return history.stream().anyMatch(earlier -> earlier.uploadId() == upload.uploadId());
    }

    private void replace(StoredUpload last, StoredUpload incoming, Received files) {
        if (!incoming.equals(last)) {
            uploads.add(incoming);
        }
        addFilesOf(incoming, files);
    }

    /** Adds the other files of an upload that counts, such as a report. */
    private void addFilesOf(StoredUpload upload, Received files) {
        String id = upload.student().id();
        uploads.addFiles(id, files.otherFiles());
        // By giving the later upload once more, the instructor says that it is the one that should count.
        if (notes.doubtsOn(upload.uploadId()).contains(EARLIER_UPLOAD)) {
            notes.accept(id, upload.uploadId(), Flag.Kind.WHICH_UPLOAD.because(EARLIER_UPLOAD));
        }
    }

    private void addFilesWithoutCode(StoredUpload last, StoredUpload incoming, Received files) {
        if (last.metadata().isAfter(incoming.metadata())) {
            return;
        }
        uploads.addFiles(last.student().id(), files.otherFiles());
        if (!files.wasReadWhole()) {
            notes.addDoubt(last.uploadId(), "another upload could not be read, so this one was graded: "
                    + files.submission().defect().orElseThrow());
        }
    }

    private void keepWithoutCounting(StoredUpload earlier, StoredUpload last) {
        if (!uploads.has(earlier)) {
            uploads.addWithoutCounting(earlier);
        }
        refused.add(last.student().id());
        notes.addDoubt(last.uploadId(), EARLIER_UPLOAD);
    }

    /** A file that is added by hand has no name, team or place on the site, so it keeps those of the last upload. */
    private StoredUpload storeAfter(StoredUpload last, Upload upload, Submission submission) {
        if (upload.site().isPresent()) {
            return store(upload.student(), metadataOf(upload), submission);
        }
        Student known = last.student();
        String team = StringUtils.defaultIfEmpty(upload.student().team(), known.team());
        Student student = new Student(known.id(), known.name(), known.status(), team);
        boolean hasSameCode = StoredUpload.fingerprintOf(submission.sources()).equals(last.codeFingerprint());
        UploadMetadata metadata = hasSameCode ? last.metadata() : UploadMetadata.addedByHand(last.reference());
        return store(student, metadata, submission);
    }

    private StoredUpload store(Student student, UploadMetadata metadata, Submission submission) {
        String codeFingerprint = StoredUpload.fingerprintOf(submission.sources());
        long uploadId = uploadIdFor(student.id(), codeFingerprint, metadata.serial());
        return new StoredUpload(student, uploadId, metadata, codeFingerprint, uploads.store(submission));
    }

    private static UploadMetadata metadataOf(Upload upload) {
        long handedIn = upload.handedIn().map(Instant::toEpochMilli).orElse(0L);
        return new UploadMetadata(upload.reference().site(), upload.serial(), handedIn, upload.reference());
    }

    /** The same code is the same upload, unless the site has given it a new number. */
    private long uploadIdFor(String student, String codeFingerprint, long serial) {
        // Those that have counted are tried first, from the newest.
        List<StoredUpload> candidates = new ArrayList<>(uploads.allOf(student));
        candidates.addAll(uploads.countedOf(student));
        Collections.reverse(candidates);
        for (StoredUpload known : candidates) {
            long knownSerial = known.metadata().serial();
            boolean serialsAgree = knownSerial == serial || knownSerial == 0 || serial == 0;
            if (known.codeFingerprint().equals(codeFingerprint) && serialsAgree) {
                return known.uploadId();
            }
        }
        return uploads.newUploadId();
    }
}
