package sudoku.grader.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.grader.intake.archives.DiskItem;
import sudoku.grader.intake.archives.FileKind;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.intake.archives.UnusableFileException;

/** Recognises a folder that the grader wrote results to. It has copies of students' code, but is nobody's work. */
public final class OldResults {
    /** The file that has all of a class's state. */
    public static final String RECORD = "class.sqlite";

    private static final String MANIFEST = "grading.json";
    /** The folders that the grader makes among the results. */
    private static final Set<String> FOLDERS =
            Set.of(".grader", "sources", "earlier", "base-code", "feedback", "staff", "files");
    private static final Set<String> FILES = Set.of(MANIFEST, "grades.csv", "results.csv", "summary.csv", "summary.md",
            "secret.txt", "adjustments.csv");
    private static final int MOST_MANIFEST_BYTES = 1_000_000;

    private OldResults() {
    }

    /** Whether there is a folder of results at this path. */
    public static boolean areIn(Path folder) {
        try {
            return Files.isDirectory(folder) && areAmong(DiskItem.at(folder).children());
        } catch (IOException notOursToRead) {
            return false;
        }
    }

    /** Whether the path is a folder of results, or lies in one of the folders that the grader makes there. */
    public static boolean contain(Path path) {
        if (areIn(path)) {
            return true;
        }
        for (Path folder = path; folder.getParent() != null; folder = folder.getParent()) {
            if (FOLDERS.contains(folder.getFileName().toString()) && areIn(folder.getParent())) {
                return true;
            }
        }
        return false;
    }

    /** Whether a folder with these children is one of results. A copy may lack its hidden files, or its manifest. */
    public static boolean areAmong(List<Item> children) throws IOException {
        for (Item child : children) {
            if (child.name().equals(".grader") || child.name().equals(RECORD) || isManifest(child)) {
                return true;
            }
        }
        Set<String> names = children.stream().map(Item::name).collect(Collectors.toSet());
        return names.contains("grades.csv") && (names.contains("sources") || names.contains("feedback"));
    }

    /** Whether the item is named like one of the files at the top of a folder of results. */
    public static boolean isResultFile(Item item) {
        return FILES.contains(item.name());
    }

    /** Whether a child of a folder of results is a student's code, as when results were written into their folder. */
    static boolean isStudentsCode(Item child) {
        return child.kind() == FileKind.JAVA || child.name().equals("src");
    }

    private static boolean isManifest(Item item) throws IOException {
        if (item.isFolder() || !item.name().equals(MANIFEST)) {
            return false;
        }
        try (InputStream input = item.open()) {
            String text = new String(input.readNBytes(MOST_MANIFEST_BYTES), StandardCharsets.UTF_8);
            return text.contains("\"format\"") && text.contains("\"assignment\"");
        } catch (UnusableFileException e) {
            return false;
        }
    }
}
