package sudoku.lab;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.grader.Assignments;
import sudoku.grader.Kit;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.handout.HandOut;
import sudoku.grader.notebook.NotebookCell;
import sudoku.grader.notebook.NotebookFile;
import sudoku.grader.submission.SourceFile;

/**
 * The student's own copies of the lessons and assignments. A copy that they have edited is never written to. To tell,
 * the folder also keeps each file as it was handed out.
 */
public record Workspace(Path folder) {
    /** Copies in whatever is missing or has been revised, and returns what the student should be told of that. */
    public List<String> handOutAll(Kit kit) throws IOException {
        List<String> news = new ArrayList<>();
        for (Path lesson : kit.notebooks()) {
            handOut(lesson, lesson.getFileName().toString()).ifPresent(news::add);
        }
        for (Path each : kit.assignmentFolders()) {
            try {
                news.addAll(handOutAssignment(Assignments.read(each)));
            } catch (BadInputException e) {
                news.add(each.getFileName() + " is left out. " + e.getMessage());
            }
        }
        return news;
    }

    private List<String> handOutAssignment(Assignment assignment) throws IOException {
        List<String> news = new ArrayList<>();
        String place = "assignments/" + assignment.name() + "/";
        for (Path notebook : NotebookFile.filesIn(assignment.starter())) {
            handOut(notebook, place + notebook.getFileName()).ifPresent(news::add);
        }
        // To be read. A notebook gets the classes themselves from the kit.
        for (SourceFile source : assignment.javaFilesIn(assignment.provided())) {
            handOut(assignment.provided().resolve(source.path()), place + Assignment.PROVIDED + "/" + source.path())
                    .ifPresent(news::add);
        }
        for (String name : HandOut.of(assignment).files()) {
            handOut(assignment.folder().resolve(name), place + name).ifPresent(news::add);
        }
        return news;
    }

    /** Copies the file in under this name, unless the student has this edition already. */
    Optional<String> handOut(Path original, String name) throws IOException {
        Path copy = folder.resolve(name);
        Path handedOut = folder.resolve(".handed-out").resolve(name);
        Optional<List<String>> edition = Optional.of(contentOf(original));
        Optional<List<String>> lastEdition = contentIfReadable(handedOut);
        boolean revised = !lastEdition.equals(edition);
        Optional<String> news = Optional.empty();
        if (Files.notExists(copy)
                || revised && lastEdition.isPresent() && contentIfReadable(copy).equals(lastEdition)) {
            write(original, copy);
        } else if (revised && !contentIfReadable(copy).equals(edition)) {
            Path beside = freeNameBeside(copy);
            write(original, beside);
            news = Optional.of(name + " has been revised. Your copy is as you left it; the new edition is "
                    + beside.getFileName() + ".");
        }
        write(original, handedOut);
        return news;
    }

    /** A notebook goes without its outputs, which would give away what it asks the student to predict. */
    private static void write(Path original, Path copy) throws IOException {
        if (isNotebook(original)) {
            NotebookFile notebook = NotebookFile.read(original);
            notebook.cells().forEach(NotebookCell::clearOutputs);
            notebook.write(copy);
        } else {
            Files.createDirectories(copy.toAbsolutePath().getParent());
            Files.write(copy, Files.readAllBytes(original));
        }
    }

    private static Path freeNameBeside(Path copy) {
        for (int edition = 2; ; edition++) {
            Path file = copy.resolveSibling(
                    copy.getFileName().toString().replaceFirst("(\\.[^.]*)?$", "-edition-" + edition + "$0"));
            if (Files.notExists(file)) {
                return file;
            }
        }
    }

    /** Running a notebook does not change this. */
    private static List<String> contentOf(Path file) throws IOException {
        return isNotebook(file) ? NotebookFile.read(file).sources()
                : List.of(Files.readString(file, StandardCharsets.ISO_8859_1));
    }

    // A file that cannot be read matches no edition, and so is left alone like an edited one.
    private static Optional<List<String>> contentIfReadable(Path file) {
        try {
            return Optional.of(contentOf(file));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static boolean isNotebook(Path file) {
        return file.toString().endsWith(".ipynb");
    }
}
