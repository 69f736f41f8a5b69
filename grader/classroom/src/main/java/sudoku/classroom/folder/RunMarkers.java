package sudoku.classroom.folder;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.Runs;

/**
 * A small file for each run, apart from the record. If an older copy of the folder is copied over it, the record loses
 * its last runs, but their markers stay and tell of them.
 */
public record RunMarkers(Path results) {
    /** Leaves a marker for a run that has been committed. */
    public void add(Runs.Run run) {
        OwnedFiles.writing(() -> Files.writeString(Files.createDirectories(place()).resolve(run.token()),
                run.summary()));
    }

    /** The summary of each run that has a marker and that the record lacks, from the first. */
    public List<String> runsMissingFrom(ClassRecord record) {
        return unknownTo(record).stream().map(file -> new String(OwnedFiles.read(file), StandardCharsets.UTF_8))
                .sorted().toList();
    }

    /** Takes those markers away. */
    public void forgetRunsMissingFrom(ClassRecord record) {
        unknownTo(record).forEach(file -> OwnedFiles.writing(() -> Files.delete(file)));
    }

    private List<Path> unknownTo(ClassRecord record) {
        Set<String> known = record.runs().tokens();
        File[] markers = place().toFile().listFiles((parent, name) -> name.matches("[0-9a-f-]{36}"));
        return markers == null ? List.of()
                : Stream.of(markers).filter(file -> !known.contains(file.getName())).map(File::toPath).toList();
    }

    private Path place() {
        return results.resolve(".grader/runs");
    }
}
