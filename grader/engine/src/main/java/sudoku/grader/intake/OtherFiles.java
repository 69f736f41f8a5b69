package sudoku.grader.intake;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.intake.archives.UnusableFileException;
import sudoku.grader.submission.OtherFile;

/** Collects the files of one upload that are for people to read. Its limits never cost a student points. */
final class OtherFiles {
    private static final int MOST_FILES = 200;
    private static final int MOST_BYTES = 100_000_000;
    /** A file that fails has been partly read. If that were free, many large files would take long to refuse. */
    private static final int BYTES_COUNTED_FOR_A_FAILURE = MOST_BYTES / 4;
    private static final Pattern BUILD_FILE = Pattern.compile("(.*/)?(target/.*|pom\\.xml|[^/]*\\.(class|iml))");

    private final boolean keepsFiles;
    private final List<OtherFile> kept = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();
    private int bytes;

    private OtherFiles(boolean keepsFiles) {
        this.keepsFiles = keepsFiles;
    }

    /** Keeps every file that is not part of a build, up to the limits. */
    static OtherFiles keepingAll() {
        return new OtherFiles(true);
    }

    /** Reads nothing, which saves time when only the sources are wanted. */
    static OtherFiles keepingNone() {
        return new OtherFiles(false);
    }

    void add(Item file, String path) throws IOException {
        if (!keepsFiles || BUILD_FILE.matcher(path).matches()) {
            return;
        }
        if (kept.size() >= MOST_FILES || bytes >= MOST_BYTES) {
            leftOut.add(path);
            return;
        }
        try {
            byte[] content = file.read(MOST_BYTES - bytes);
            bytes += content.length;
            kept.add(new OtherFile(path, content));
        } catch (UnusableFileException tooLargeOrDamaged) {
            bytes += BYTES_COUNTED_FOR_A_FAILURE;
            leftOut.add(path);
        }
    }

    /** The files, with one more that lists any that could not be kept. */
    List<OtherFile> all() {
        List<OtherFile> files = new ArrayList<>(kept);
        if (!leftOut.isEmpty()) {
            String note = "These files are damaged, or past the limit of 200 files and 100 MB."
                    + " They are in the download.\n" + String.join("\n", leftOut) + "\n";
            files.add(new OtherFile("NOT-KEPT.txt", note.getBytes(StandardCharsets.UTF_8)));
        }
        return List.copyOf(files);
    }
}
