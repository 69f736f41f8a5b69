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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.classroom.folder.OwnedFiles;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.record.UploadLog;

/** Writes {@code files/} and {@code earlier/}: all that a student has handed in besides the code that counts. */
record ArchiveFiles(ClassRecord record, OwnedFiles files) {
    /**
     * Writes one student's.
     *
     * @param name that of their folders
     */
    StudentArchive write(String id, String name, Optional<StoredUpload> counted) {
        return new StudentArchive(writeOtherFiles(id, name), writeEarlierCode(id, name, counted));
    }

    private List<List<Path>> writeOtherFiles(String id, String name) {
        Map<Long, List<UploadLog.StoredFile>> byBatch = record.uploads().filesOf(id).stream()
                .collect(Collectors.groupingBy(UploadLog.StoredFile::batch, TreeMap::new, Collectors.toList()));
        List<List<Path>> batches = new ArrayList<>();
        byBatch.forEach((number, batch) -> {
            List<Path> paths = new ArrayList<>();
            Set<String> taken = new HashSet<>();
            for (UploadLog.StoredFile file : batch) {
                String path = "files/" + name + "/" + number + "/" + freeNameFor(file.path(), taken);
                // An instructor may well write their remarks into a report.
                files.writeUnlessChanged(path, record.uploads().contentOf(file));
                paths.add(Path.of(path));
            }
            batches.add(paths);
        });
        return batches;
    }

    private List<StudentArchive.EarlierAttempt> writeEarlierCode(String id, String name,
            Optional<StoredUpload> counted) {
        Map<Long, StoredUpload> others = new TreeMap<>();
        for (StoredUpload upload : record.uploads().allOf(id)) {
            if (upload.hasCode() && counted.filter(own -> own.code().equals(upload.code())).isEmpty()) {
                others.put(upload.attempt(), upload);
            }
        }
        List<StudentArchive.EarlierAttempt> attempts = new ArrayList<>();
        for (StoredUpload upload : others.values()) {
            String place = "earlier/" + name + "/" + (attempts.size() + 1) + "/";
            String score = record.outcomes().earnedBy(upload.attempt()).orElse("Never graded");
            List<Path> sources = new ArrayList<>();
            SourceCopies.forEach(record.uploads().load(upload).sources(), (file, text) -> {
                files.write(place + file, text);
                sources.add(Path.of(place + file));
            });
            files.write(place + "score.txt", score + "\n");
            attempts.add(new StudentArchive.EarlierAttempt(score, sources));
        }
        return attempts;
    }

    /** Each keeps its extension, so that it opens. */
    private static String freeNameFor(String path, Set<String> taken) {
        String own = path.substring(path.lastIndexOf('/') + 1);
        String stem = own.replaceFirst("(?<=.)\\.\\w{1,8}$", "");
        String extension = own.substring(stem.length());
        String safe = new FileNames(Stream.of(stem)).of(stem);
        String name = safe + extension;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = safe + "-" + copy + extension;
        }
        return name;
    }
}
