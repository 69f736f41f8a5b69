package sudoku.classroom.receive;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.grader.intake.OldResults;
import sudoku.grader.loading.Assignments;

/** Finds the results folder that a run is for. */
public record ResultsFolderFinder(Kit kit, Path defaultParent) {
    /** The folder that was named, or else the one that is called after the assignment. */
    public Path folderFor(RunOptions options) {
        if (options.out().isPresent()) {
            return options.out().get();
        } else if (options.assignment().isPresent()) {
            String given = options.assignment().get();
            Path sameName = defaultParent.resolve(given);
            if (!Path.of(given).isAbsolute() && Files.exists(ResultsFolder.recordIn(sameName))) {
                return sameName;
            }
            return defaultParent.resolve(Assignments.named(given, options.decoder()).name());
        }
        Path usual = defaultParent.resolve(kit.defaultAssignment());
        List<String> others = otherResultsBeside(usual);
        if (!others.isEmpty() && (options.changesTheClass() || options.has(RunOptions.Switch.UNDO))) {
            throw new BadInputException("Which assignment is this for? Say so with --assignment, or name its results"
                    + " with --out. " + defaultParent + " has " + String.join(", ", others) + ".");
        }
        return usual;
    }

    private List<String> otherResultsBeside(Path usual) {
        File[] folders = defaultParent.toFile().listFiles();
        if (folders == null) {
            return List.of();
        }
        List<String> names = new ArrayList<>();
        for (File folder : folders) {
            if (!folder.toPath().equals(usual) && OldResults.areIn(folder.toPath())) {
                names.add(folder.getName());
            }
        }
        Collections.sort(names);
        return names;
    }
}
