package sudoku.grader.intake;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What an assignment hands out. Students hand it back along with their work, so it helps to know it. */
public final class Starter {
    /** An empty starter. */
    public static final Starter NONE = new Starter(null, List.of());

    private final Path folder;
    private final List<Found> sources;

    private Starter(Path folder, List<Found> sources) {
        this.folder = folder;
        this.sources = sources;
    }

    /** The starter in this folder, if it is there. */
    public static Starter in(Path folder) {
        return !Files.isDirectory(folder) ? NONE : new Starter(folder,
                Intake.javaFilesIn(folder.resolve("src/main/java")).stream().map(Found::of).toList());
    }

    /** The names of its Java files and notebooks. */
    public Set<String> fileNames() {
        return all().stream().map(found -> found.file().name()).collect(Collectors.toSet());
    }

    /** Whether a submission has nothing but files of the starter's, unchanged. */
    boolean isAllOf(Submission submission) {
        return !submission.sources().isEmpty()
                && submission.sources().stream().map(Found::of).allMatch(this::isUntouched);
    }

    /** Tests may use these even if the solver does not. */
    Set<String> types() {
        return sources.stream().flatMap(source -> source.types().stream()).collect(Collectors.toSet());
    }

    boolean isUntouched(Found found) {
        return (found.isNotebook() ? all() : sources).stream().anyMatch(original -> !original.differsFrom(found));
    }

    private List<Found> all() {
        return folder == null ? sources
                : Retry.reading("the starter", () -> Unpacker.unpack(DiskItem.at(folder))).found();
    }
}
