package sudoku.grader.assignment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.submission.SourceFile;

/** Reads the Java files in one of an assignment's own folders, just as they are. */
public final class JavaFolder {
    private JavaFolder() {
    }

    /** Each has its path within the folder. A folder that is not there has none. */
    public static List<SourceFile> read(Path folder, TextDecoder decoder) {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder) : Stream.of()) {
            List<SourceFile> sources = new ArrayList<>();
            for (Path file : files.filter(each -> each.getFileName().toString().matches("[^.].*\\.java")).sorted()
                    .toList()) {
                sources.add(new SourceFile(folder.relativize(file).toString(), decoder.read(file)));
            }
            return sources;
        } catch (IOException e) {
            throw new BadInputException("Cannot read the assignment", e);
        }
    }
}
