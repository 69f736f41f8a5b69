package sudoku.classroom.receive;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.grader.intake.OldResults;
import sudoku.grader.loading.Assignments;

/** Finds the results folder that a run is for. */
public record ResultsPlace(Kit kit, Path defaultParent) {
    /** The folder that was named, or else the one that is called after the assignment. */
    public Path of(RunOptions options) {
        if (options.out().isPresent()) {
            return options.out().get();
        } else if (options.assignment().isPresent()) {
            String given = options.assignment().get();
            Path namesake = defaultParent.resolve(given);
            if (!Path.of(given).isAbsolute() && Files.exists(ResultsFolder.recordIn(namesake))) {
                return namesake;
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
        return folders == null ? List.of() : Stream.of(folders).map(File::toPath)
                .filter(folder -> !folder.equals(usual) && OldResults.areIn(folder))
                .map(folder -> folder.getFileName().toString()).sorted().toList();
    }
}
