package sudoku.classroom.views;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.folder.OwnedFiles;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.record.UploadLog;

/** Writes {@code files/} and {@code earlier/}: all that a student has handed in besides the code that counts. */
record ArchiveFiles(ClassRecord record, OwnedFiles files) {
    /** A dot and a few letters at the end of a name, unless they are the whole name. */
    private static final Pattern EXTENSION = Pattern.compile("(?<=.)\\.\\w{1,8}$");

    /**
     * Writes one student's.
     *
     * @param counted the upload that counts, if they have one
     */
    StudentArchive write(String id, String folderName, Optional<StoredUpload> counted) {
        return new StudentArchive(writeOtherFiles(id, folderName), writeEarlierCode(id, folderName, counted));
    }

    private List<List<Path>> writeOtherFiles(String id, String folderName) {
        Map<Long, List<UploadLog.StoredFile>> byBatch = new TreeMap<>();
        for (UploadLog.StoredFile file : record.uploads().filesOf(id)) {
            byBatch.computeIfAbsent(file.batch(), number -> new ArrayList<>()).add(file);
        }
        List<List<Path>> batches = new ArrayList<>();
        for (long number : byBatch.keySet()) {
            batches.add(writeBatch("files/" + folderName + "/" + number + "/", byBatch.get(number)));
        }
        return batches;
    }

    private List<Path> writeBatch(String place, List<UploadLog.StoredFile> batch) {
        List<Path> paths = new ArrayList<>();
        Set<String> takenNames = new HashSet<>();
        for (UploadLog.StoredFile file : batch) {
            String name = freeNameFor(file.path(), takenNames);
            takenNames.add(name.toLowerCase(Locale.ROOT));
            // An instructor may well write their remarks into a report.
            files.writeUnlessChanged(place + name, record.uploads().contentOf(file));
            paths.add(Path.of(place + name));
        }
        return paths;
    }

    private List<StudentArchive.EarlierUpload> writeEarlierCode(String id, String folderName,
            Optional<StoredUpload> counted) {
        Map<Long, StoredUpload> byUploadId = new TreeMap<>();
        for (StoredUpload upload : record.uploads().allOf(id)) {
            boolean isTheCodeThatCounts = counted.isPresent() && counted.get().hasSameCodeAs(upload);
            if (upload.hasCode() && !isTheCodeThatCounts) {
                byUploadId.put(upload.uploadId(), upload);
            }
        }
        List<StudentArchive.EarlierUpload> written = new ArrayList<>();
        for (StoredUpload upload : byUploadId.values()) {
            int number = written.size() + 1;
            written.add(writeUpload("earlier/" + folderName + "/" + number + "/", upload));
        }
        return written;
    }

    private StudentArchive.EarlierUpload writeUpload(String place, StoredUpload upload) {
        List<Path> paths = new ArrayList<>();
        for (SourceFile copy : SourceCopies.of(record.uploads().load(upload).sources())) {
            files.write(place + copy.path(), copy.text());
            paths.add(Path.of(place + copy.path()));
        }
        String score = record.gradeLog().earnedBy(upload.uploadId()).orElse("Never graded");
        files.write(place + "score.txt", score + "\n");
        return new StudentArchive.EarlierUpload(score, paths);
    }

    /** A safe name that is not among those taken, which are in lower case. It keeps its extension, so that it opens. */
    private static String freeNameFor(String path, Set<String> taken) {
        String ownName = path.substring(path.lastIndexOf('/') + 1);
        String stem = EXTENSION.matcher(ownName).replaceFirst("");
        String extension = ownName.substring(stem.length());
        String safeStem = FileNames.safe(stem);
        String name = safeStem + extension;
        for (int copy = 2; taken.contains(name.toLowerCase(Locale.ROOT)); copy++) {
            name = safeStem + "-" + copy + extension;
        }
        return name;
    }
}
