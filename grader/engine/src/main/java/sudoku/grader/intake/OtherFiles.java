package sudoku.grader.intake;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.intake.archives.UnusableFileException;
import sudoku.grader.submission.OtherFile;

/** Collects the files of one upload that are for people to read. Its limits never cost a student points. */
final class OtherFiles {
    private static final int MOST_FILES = 200;
    private static final int MOST_BYTES = 100_000_000;
    private static final Pattern OF_A_BUILD =
            Pattern.compile("(.*/)?(target/.*|pom\\.xml|[^/]*\\.(class|iml))");

    private final List<OtherFile> kept = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();
    private int bytes;

    void add(Item file, String path) throws IOException {
        if (OF_A_BUILD.matcher(path).matches()) {
            return;
        }
        try {
            if (kept.size() < MOST_FILES && bytes < MOST_BYTES) {
                byte[] content = file.read(MOST_BYTES - bytes);
                bytes += content.length;
                kept.add(new OtherFile(path, content));
                return;
            }
        } catch (UnusableFileException tooLargeOrDamaged) {
            // What was read of it counts, or many large files would take long to refuse.
            bytes += MOST_BYTES / 4;
        }
        leftOut.add(path);
    }

    /** The files, with a list of any that could not be kept. */
    List<OtherFile> all() {
        String note = "These files are damaged, or past the limit of 200 files and 100 MB. They are in the download.\n"
                + String.join("\n", leftOut) + "\n";
        return leftOut.isEmpty() ? List.copyOf(kept) : Stream.concat(kept.stream(),
                Stream.of(new OtherFile("NOT-KEPT.txt", note.getBytes(StandardCharsets.UTF_8)))).toList();
    }
}
