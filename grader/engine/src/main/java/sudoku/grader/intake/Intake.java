package sudoku.grader.intake;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.intake.archives.DiskItem;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.intake.archives.Retry;
import sudoku.grader.intake.sites.Share;
import sudoku.grader.intake.sources.Starter;
import sudoku.grader.submission.Received;
import sudoku.grader.submission.Submission;

/** Reads what is handed in for one assignment. Several threads may share it. */
public record Intake(Starter starter, TextDecoder decoder) {
    /** An intake that knows this assignment's starter. */
    public static Intake of(Assignment assignment) {
        return new Intake(new Starter(assignment.contract(), assignment.starterFiles(),
                assignment.javaFilesIn(assignment.provided()), assignment.lesson()), assignment.decoder());
    }

    /**
     * Finds whose files are whose in a download. It keeps none of them in memory.
     *
     * @param instructorsPaths what may lie among the submissions and is no student's, such as the folder for results
     * @param knownStudents the ids of those who are in the class already
     */
    public ClassDownload open(Path path, List<Path> instructorsPaths, Set<String> knownStudents) {
        return ClassDownload.open(this, path, instructorsPaths, knownStudents);
    }

    /** Reads and mends an upload. If it is of no use, the submission says why. */
    public Received receive(Upload upload) {
        return upload.receive(starter, decoder);
    }

    /** Reads all of a small class at once, in order of student. */
    public List<Submission> readClass(Path folderOrZip) {
        try (ClassDownload download = open(folderOrZip, List.of(), Set.of())) {
            return download.uploads().stream().map(this::receive).map(Received::submission).toList();
        }
    }

    /** Reads one student's folder or file. */
    public Submission readOne(Path path) {
        if (!Files.exists(path)) {
            throw new BadInputException("Cannot read the submission: " + path + " does not exist.");
        }
        Item item = Retry.reading(path.toString(), () -> DiskItem.at(path).listed());
        return receive(new Upload("", List.of(Share.byName(item)))).submission();
    }

    /** Whether a submission looks as if it has a solver. A notebook's may be a lambda or a method, so any may. */
    public boolean mayHoldSolver(Submission submission) {
        return submission.sources().stream().anyMatch(file -> file.isNotebook() || starter.seesASolverIn(file));
    }
}
