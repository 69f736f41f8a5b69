package sudoku.classroom.folder;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.RunLog;

/**
 * A small file for each run, apart from the record. If an older copy of the folder is copied over it, the record loses
 * its last runs, but their markers stay and show what was lost.
 */
public record RunMarkers(Path results) {
    /** A marker is named after its run's token, which is a UUID. */
    private static final Pattern MARKER_NAME = Pattern.compile("[0-9a-f-]{36}");

    /** Leaves a marker for a run that has been committed. */
    public void add(RunLog.Run run) {
        OwnedFiles.writing(() -> {
            Files.createDirectories(markersFolder());
            Files.writeString(markersFolder().resolve(run.token()), run.summary());
        });
    }

    /** The summary of each run that has a marker and that the record lacks, oldest first. */
    public List<String> runsMissingFrom(ClassRecord record) {
        return markersUnknownTo(record).stream().map(OwnedFiles::readText).sorted().toList();
    }

    /** Deletes the markers of the runs that the record lacks. */
    public void forgetRunsMissingFrom(ClassRecord record) {
        for (Path marker : markersUnknownTo(record)) {
            OwnedFiles.writing(() -> Files.delete(marker));
        }
    }

    private List<Path> markersUnknownTo(ClassRecord record) {
        File[] files = markersFolder().toFile().listFiles();
        if (files == null) {
            return List.of();
        }
        Set<String> knownTokens = record.runs().tokens();
        List<Path> unknown = new ArrayList<>();
        for (File file : files) {
            if (MARKER_NAME.matcher(file.getName()).matches() && !knownTokens.contains(file.getName())) {
                unknown.add(file.toPath());
            }
        }
        return unknown;
    }

    private Path markersFolder() {
        return results.resolve(".grader/runs");
    }
}
