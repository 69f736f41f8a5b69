package sudoku.grader.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.internal.SavedText;

/** Short ways to read work that is on disk. */
public final class Intake {
    private Intake() {
    }

    /** Reads all of a small class at once, in order of student. */
    public static List<Submission> readClass(Path folderOrZip, Starter starter) {
        try (ClassDownload download = ClassDownload.open(folderOrZip, List.of(), KnownNames.NONE)) {
            return download.uploads().stream().map(upload -> upload.open(starter)).toList();
        }
    }

    /** Reads one student's folder or file. */
    public static Submission readOne(Path path, Starter starter) {
        if (!Files.exists(path)) {
            throw new BadInputException("Cannot read the submission: " + path + " does not exist.");
        }
        Item item = Retry.reading(path.toString(), () -> DiskItem.at(path).listed());
        return new Upload(Site.PLAIN, "", List.of(Site.plainShareOf(item))).open(starter);
    }

    /** Every Java file in one of an assignment's own folders, as it is. A folder that is not there has none. */
    public static List<SourceFile> javaFilesIn(Path folder) {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder) : Stream.of()) {
            List<SourceFile> sources = new ArrayList<>();
            for (Path file : files.filter(each -> each.getFileName().toString().matches("[^.].*\\.java"))
                    .sorted().toList()) {
                sources.add(new SourceFile(folder.relativize(file).toString(),
                        SavedText.decode(Files.readAllBytes(file))));
            }
            return sources;
        } catch (IOException e) {
            throw new BadInputException("Cannot read the assignment", e);
        }
    }
}
