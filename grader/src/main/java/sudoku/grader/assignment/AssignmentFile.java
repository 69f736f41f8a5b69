package sudoku.grader.assignment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.Idea;
import sudoku.grader.errors.BadInputException;
import sudoku.puzzles.Puzzle;
import sudoku.puzzles.ReportPuzzles;
import sudoku.text.SavedText;

/** Reads a folder's {@code assignment.yml}. Any mistake in it is reported with its line. */
public final class AssignmentFile {
    /** The name of the file that makes a folder an assignment. */
    public static final String NAME = "assignment.yml";

    private static final int FORMAT = 1;
    private static final int LARGEST_FILE = 1_000_000;

    private AssignmentFile() {
    }

    /** Reads the assignment in this folder. */
    public static Assignment read(Path folder) {
        Path file = folder.resolve(NAME);
        YamlValue root = YamlValue.parse(file, textOf(file));
        YamlValue format = root.get("format");
        if (format.wholeNumber(1, 1_000) > FORMAT) {
            throw format.mistake("format " + format.text() + " needs a newer kit; this one reads " + FORMAT + ".");
        }
        root.withKeys("format", "title", "limits", "puzzles", "notes");
        List<YamlValue> notes = root.find("notes").map(YamlValue::items).orElse(List.of());
        return new Assignment(folder, root.get("title").text(), limits(root.get("limits")),
                problems(root.get("puzzles")), notes.stream().map(AssignmentFile::note).toList());
    }

    private static String textOf(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw new BadInputException(file + " is larger than 1 MB, the most that an assignment file may be.");
            }
            // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
            return SavedText.decode(Files.readAllBytes(file)).replace('\u00A0', ' ');
        } catch (IOException e) {
            throw new BadInputException("Cannot read the assignment", e);
        }
    }

    private static Limits limits(YamlValue limits) {
        limits.withKeys("cpu-seconds", "memory-mb");
        long millis = Math.round(1_000 * limits.get("cpu-seconds").number(0.5, 600));
        return new Limits(Duration.ofMillis(millis), limits.get("memory-mb").wholeNumber(32, 8_192));
    }

    private static List<Problem> problems(YamlValue list) {
        List<Problem> problems = new ArrayList<>();
        for (YamlValue item : list.items()) {
            Problem problem = problem(item.withKeys("name", "givens", "points"));
            if (problems.stream().anyMatch(earlier -> earlier.puzzle().name().equals(problem.puzzle().name()))) {
                throw item.mistake("there is already a puzzle called " + problem.puzzle() + ".");
            }
            problems.add(problem);
        }
        return problems;
    }

    private static Problem problem(YamlValue item) {
        YamlValue name = item.get("name");
        int points = item.get("points").wholeNumber(0, 10_000);
        if (item.find("givens").isEmpty()) {
            return Problem.of(ReportPuzzles.named(name.text()).orElseThrow(() -> name.mistake(
                    name.text() + " needs 'givens', as it is not one of " + ReportPuzzles.ALL + ".")), points);
        }
        YamlValue givens = item.get("givens");
        try {
            return Problem.of(new Puzzle(name.text(), givens.text()), points);
        } catch (IllegalArgumentException e) {
            throw givens.mistake(e.getMessage());
        }
    }

    private static MethodNote note(YamlValue item) {
        item.withKeys("method", "text");
        Set<Idea> method = item.get("method").items().stream().map(AssignmentFile::idea).collect(Collectors.toSet());
        return new MethodNote(method, item.get("text").text());
    }

    private static Idea idea(YamlValue name) {
        return Arrays.stream(Idea.values())
                .filter(idea -> idea.name().equals(name.text()))
                .findFirst()
                .orElseThrow(() -> name.mistake(name.text() + " is not one of " + List.of(Idea.values()) + "."));
    }
}
