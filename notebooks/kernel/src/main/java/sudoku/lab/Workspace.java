package sudoku.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The student's own copies of the lessons, in a folder that git ignores. A copy that they have edited is never
 * written to. To tell, the folder also keeps each lesson as it was handed out.
 */
record Workspace(Path folder) {
    /**
     * Copies the lesson in, without its outputs, unless the student has this edition already.
     *
     * @return what the student should be told, if anything
     */
    Optional<String> handOut(Path lessonFile) throws IOException {
        NotebookFile lesson = NotebookFile.read(lessonFile);
        lesson.cells().forEach(NotebookCell::clearOutputs);
        String name = lessonFile.getFileName().toString();
        Path copy = folder.resolve(name);
        Path handedOut = folder.resolve(".handed-out").resolve(name);
        Optional<List<String>> lastEdition = sourcesOf(handedOut);
        boolean revised = !lastEdition.equals(Optional.of(lesson.sources()));

        Optional<String> news = Optional.empty();
        if (Files.notExists(copy) || revised && lastEdition.isPresent() && sourcesOf(copy).equals(lastEdition)) {
            lesson.write(copy);
        } else if (revised && !sourcesOf(copy).equals(Optional.of(lesson.sources()))) {
            Path beside = freeNameFor(name);
            lesson.write(beside);
            news = Optional.of(name + " has been revised. Your copy is as you left it; the new edition is "
                    + beside.getFileName() + ".");
        }
        lesson.write(handedOut);
        return news;
    }

    private Path freeNameFor(String name) {
        for (int edition = 2; ; edition++) {
            Path file = folder.resolve(name.replace(".ipynb", "-edition-" + edition + ".ipynb"));
            if (Files.notExists(file)) {
                return file;
            }
        }
    }

    // A file that cannot be read matches no edition, and so is left alone like an edited one.
    private static Optional<List<String>> sourcesOf(Path file) {
        try {
            return Optional.of(NotebookFile.read(file).sources());
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
