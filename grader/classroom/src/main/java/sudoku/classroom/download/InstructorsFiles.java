package sudoku.classroom.download;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import sudoku.classroom.sites.Sites;
import sudoku.common.files.RealPath;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.OldResults;
import sudoku.grader.intake.archives.DiskItem;
import sudoku.grader.intake.archives.Item;

/** Tells what the instructor keeps among the submissions, such as results and a roster, from the students' work. */
final class InstructorsFiles {
    private final List<Path> paths;

    /** Takes the paths of the results and the instructor's other files. They need not exist yet. */
    InstructorsFiles(List<Path> paths) {
        this.paths = paths.stream().map(RealPath::of).toList();
    }

    /** Whether an entry of the class is the instructor's. One that a course site has named never is. */
    boolean include(Item entry) {
        try {
            if (entry instanceof DiskItem disk && !(entry.isFolder() && Sites.anyNames(entry))
                    && leadsToOne(disk)) {
                return holdsNothingElse(disk);
            }
            return !Sites.anyNames(entry) && (isSheet(entry) || Intake.isOnlyResults(entry));
        } catch (IOException reportedWhenTheUploadIsRead) {
            return false;
        }
    }

    private boolean leadsToOne(DiskItem item) {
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
        return !entry.isFolder() && entry.name().matches("(?i).*\\.([ct]sv|xlsx)");
    }
}
