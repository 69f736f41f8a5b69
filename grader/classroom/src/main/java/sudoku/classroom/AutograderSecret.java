package sudoku.classroom;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import sudoku.classroom.folder.Manifest;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.folder.Secret;
import sudoku.classroom.receive.FolderAssignment;
import sudoku.classroom.record.Settings;
import sudoku.grader.assignment.Assignment;

/** Gives an autograder the secret of a results folder, so that both set the same hidden puzzles. */
public final class AutograderSecret {
    private AutograderSecret() {
    }

    /** The folder's secret, which is made if it has none. A folder of another assignment's is refused. */
    public static String from(Path results, Assignment assignment, Consumer<String> news) {
        try (ResultsFolder folder = ResultsFolder.open(results, news)) {
            Optional<String> assignmentName = assignmentNameIn(folder);
            if (assignmentName.isPresent()) {
                FolderAssignment.requireName(results, assignmentName.get(), assignment);
            }
            Secret secret = Secret.of(folder, assignment, news);
            secret.keepIn(results);
            secret.noteAutograderIn(results);
            return secret.text();
        }
    }

    private static Optional<String> assignmentNameIn(ResultsFolder folder) {
        if (folder.contents() == ResultsFolder.Contents.FORMAT_1) {
            return Manifest.in(folder.path()).map(Manifest::assignment);
        }
        return folder.record().settings().get(Settings.Name.ASSIGNMENT_NAME);
    }
}
