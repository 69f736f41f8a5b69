package sudoku.grader.workspace;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.LessonCopies;
import sudoku.cells.lesson.LessonFile;
import sudoku.cells.lesson.LessonPictures;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.NotebookFolder;
import sudoku.common.files.WholeFile;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.AssignmentFolder;
import sudoku.grader.assignment.HandOut;
import sudoku.grader.loading.Assignments;

/**
 * The student's own copies of the lessons and assignments. A copy that they have edited is never written to. To tell,
 * the folder also keeps each file as it was handed out.
 */
public record Workspace(Path folder) {
    /** The page that tells of each change, the latest first. */
    public static final String NEWS_PAGE = "whats-new.md";

    private static final String HANDED_OUT = ".handed-out";
    private static final String HEADING = "# What is new\n";

    /** The workspace that this folder is in. */
    public static Optional<Workspace> around(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(each -> Files.isDirectory(each.resolve(HANDED_OUT))).findFirst().map(Workspace::new);
    }

    /** Copies in whatever is missing or has been revised. Returns the news of that, which is on its page too. */
    public List<News> handOutAll(Kit kit) throws IOException {
        boolean isFirstTime = Files.notExists(folder.resolve(HANDED_OUT));
        List<News> news = new ArrayList<>();
        List<News> leftOut = new ArrayList<>();
        for (Path lesson : kit.notebooks()) {
            try {
                handOutNotebook(lesson, "").ifPresent(news::add);
            } catch (BadInputException e) {
                leftOut.add(new News("%s is left out. %s", lesson.getFileName().toString(), e.getMessage()));
            }
        }
        for (Path each : kit.assignmentFolders()) {
            try {
                news.addAll(handOutAssignment(Assignments.read(each)));
            } catch (BadInputException e) {
                leftOut.add(new News("%s is left out. %s", each.getFileName().toString(), e.getMessage()));
            }
        }
        if (isFirstTime || news.isEmpty()) {
            return leftOut;
        }
        announce(news);
        return Stream.concat(news.stream(), leftOut.stream()).toList();
    }

    private List<News> handOutAssignment(Assignment assignment) throws IOException {
        List<News> news = new ArrayList<>();
        String place = "assignments/" + assignment.name() + "/";
        for (Path notebook : NotebookFolder.list(assignment.folder().starter())) {
            handOutNotebook(notebook, place).ifPresent(news::add);
        }
        // To be read. A notebook gets the classes themselves from the kit.
        for (SourceFile source : assignment.source().providedFiles()) {
            handOut(assignment.folder().provided().resolve(source.path()), place + AssignmentFolder.PROVIDED + "/"
                    + source.path())
                    .ifPresent(news::add);
        }
        for (String name : HandOut.of(assignment).files()) {
            handOut(assignment.source().path().resolve(name), place + name).ifPresent(news::add);
        }
        return news;
    }

    /** Only the notebook is news: its pictures are a part of it. */
    private Optional<News> handOutNotebook(Path notebook, String place) throws IOException {
        LessonPictures pictures = LessonPictures.of(studentsCopyOf(notebook), notebook);
        for (String name : pictures.files()) {
            handOut(pictures.folder().resolve(name), place + name);
        }
        return handOut(notebook, place + notebook.getFileName());
    }

    private static NotebookFile studentsCopyOf(Path notebook) {
        return new LessonCopies(LessonFile.read(notebook)).forStudents(true);
    }

    /** Copies the file in under this name, unless the student has this edition already. */
    Optional<News> handOut(Path original, String name) throws IOException {
        Path copy = folder.resolve(name);
        Path handedOut = folder.resolve(HANDED_OUT).resolve(name);
        byte[] bytes = isNotebook(original) ? studentsCopyOf(original).toText().getBytes(StandardCharsets.UTF_8)
                : Files.readAllBytes(original);
        Optional<List<String>> edition = Optional.of(contentOf(name, bytes));
        Optional<List<String>> lastEdition = contentIfReadable(handedOut);
        if (Files.exists(copy) && (lastEdition.equals(edition) || isPlaceholder(edition))) {
            return Optional.empty();
        }
        Optional<News> news = Optional.empty();
        Optional<List<String>> own = contentIfReadable(copy);
        if (Files.notExists(copy) || isPlaceholder(own)) {
            write(bytes, copy);
            news = Optional.of(new News("%s is new.", name))
                    .filter(any -> !isPlaceholder(edition) && (lastEdition.isEmpty() || isPlaceholder(lastEdition)));
        } else if (lastEdition.isPresent() && own.equals(lastEdition)) {
            String earlier = freeNameBeside(name, "-earlier-", 1);
            Files.copy(copy, folder.resolve(earlier));
            write(bytes, copy);
            news = Optional.of(new News("%s has been revised. The edition that you had is now %s.", name, earlier));
        } else if (!own.equals(edition)) {
            String beside = freeNameBeside(name, "-edition-", 2);
            write(bytes, folder.resolve(beside));
            news = Optional.of(new News("%s has been revised. Your copy is as you left it; the new edition is %s.",
                    name, beside));
        }
        write(bytes, handedOut);
        return news;
    }

    private void announce(List<News> news) throws IOException {
        Path page = folder.resolve(NEWS_PAGE);
        String earlier = Files.exists(page) ? new String(Files.readAllBytes(page), StandardCharsets.UTF_8) : "";
        String latest = news.stream().map(each -> "- " + each.inMarkdown() + "\n").collect(Collectors.joining());
        write((HEADING + "\n## " + LocalDate.now() + "\n\n" + latest + earlier.replace(HEADING, ""))
                .getBytes(StandardCharsets.UTF_8), page);
    }

    private static void write(byte[] bytes, Path file) throws IOException {
        WholeFile.write(file, draft -> Files.write(draft, bytes));
    }

    private String freeNameBeside(String name, String word, int first) {
        return IntStream.iterate(first, number -> number + 1)
                .mapToObj(number -> name.replaceFirst("(\\.[^./]*)?$", word + number + "$0"))
                .filter(other -> Files.notExists(folder.resolve(other))).findFirst().orElseThrow();
    }

    /** Running a notebook does not change this. */
    private static List<String> contentOf(String name, byte[] bytes) throws IOException {
        return isNotebook(Path.of(name)) ? NotebookFile.parse(name, bytes).sources()
                : List.of(new String(bytes, StandardCharsets.ISO_8859_1));
    }

    // A file that cannot be read matches no edition, and so is left alone like an edited one.
    private static Optional<List<String>> contentIfReadable(Path file) {
        try {
            return Optional.of(contentOf(file.toString(), Files.readAllBytes(file)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static boolean isPlaceholder(Optional<List<String>> content) {
        return content.filter(cells -> cells.size() == 1 && cells.get(0).endsWith(LessonCopies.NOT_RELEASED))
                .isPresent();
    }

    private static boolean isNotebook(Path file) {
        return file.toString().endsWith(".ipynb");
    }
}
