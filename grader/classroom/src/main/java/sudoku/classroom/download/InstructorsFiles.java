package sudoku.classroom.download;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import sudoku.classroom.sites.Sites;
import sudoku.common.files.RealPath;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.OldResults;
import sudoku.grader.intake.archives.DiskItem;
import sudoku.grader.intake.archives.Item;

/** Tells what the instructor keeps among the submissions, such as results and a roster, from the students' work. */
final class InstructorsFiles {
    private static final Pattern SHEET_NAME = Pattern.compile("(?i).*\\.(csv|tsv|xlsx)");

    private final List<Path> paths;

    /** Takes the paths of the results and the instructor's other files. They need not exist yet. */
    InstructorsFiles(List<Path> paths) {
        this.paths = paths.stream().map(RealPath::of).toList();
    }

    /** Whether an entry of the class is the instructor's. A folder that a course site has named never is. */
    boolean include(Item entry) {
        boolean isNamedByASite = Sites.anyRecognizes(entry);
        if (isNamedByASite && entry.isFolder()) {
            return false;
        }
        try {
            if (entry instanceof DiskItem disk && isOrContainsAKnownPath(disk)) {
                return holdsNothingElse(disk);
            }
            return !isNamedByASite && (isSheet(entry) || Intake.isOnlyResults(entry));
        } catch (IOException reportedWhenTheUploadIsRead) {
            return false;
        }
    }

    private boolean isOrContainsAKnownPath(DiskItem item) {
        Path real = RealPath.of(item.path());
        return paths.stream().anyMatch(path -> path.startsWith(real));
    }

    private boolean holdsNothingElse(DiskItem item) throws IOException {
        if (!item.isFolder() || Intake.isOnlyResults(item)) {
            return true;
        }
        return item.children().stream()
                .allMatch(child -> child.isLitter() || OldResults.isResultFile(child) || include(child));
    }

    private static boolean isSheet(Item entry) {
        return !entry.isFolder() && SHEET_NAME.matcher(entry.name()).matches();
    }
}
