package sudoku.grader.assignment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.Idea;
import sudoku.grader.errors.BadInputException;
import sudoku.internal.SavedText;

/** Reads a folder's {@code assignment.yml}. Any mistake in it is reported with its line. */
public final class AssignmentFile {
    /** The name of the file that makes a folder an assignment. */
    public static final String NAME = "assignment.yml";

    static final String WITHHELD = "withheld-points";
    private static final int FORMAT = 1;
    private static final int LARGEST_FILE = 1_000_000;

    private AssignmentFile() {
    }

    /** Reads the assignment in this folder. */
    public static Assignment read(Path folder) {
        YamlValue root = parse(folder);
        YamlValue format = root.get("format");
        if (format.wholeNumber(1, 1_000) > FORMAT) {
            throw format.mistake("format " + format.text() + " needs a newer kit; this one reads " + FORMAT + ".");
        }
        root.withKeys("format", "title", "limits", "puzzles", "method", "tests", "style", "leaderboard", "notes",
                WITHHELD);
        OptionalDouble withheld = root.find(WITHHELD).stream().mapToDouble(sum -> sum.number(0, 1_000_000)).findAny();
        // The students' copy has no puzzles if all are hidden.
        List<YamlValue> puzzles = withheld.isPresent() ? root.itemsOf("puzzles") : root.get("puzzles").items();
        return new Assignment(folder, root.get("title").text(), limits(root.get("limits")),
                puzzles.stream().map(AssignmentFile::puzzleSet).toList(),
                root.find("method").map(AssignmentFile::method).orElse(MethodRule.ANY),
                root.find("tests").map(AssignmentFile::tests).orElse(new Assignment.Tests(0, 0)),
                root.find("style").map(AssignmentFile::style).orElse(new Assignment.Style(0, Optional.empty())),
                root.find("leaderboard").map(AssignmentFile::race),
                root.itemsOf("notes").stream().map(AssignmentFile::note).toList(), withheld);
    }

    static YamlValue parse(Path folder) {
        Path file = folder.resolve(NAME);
        // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
        return YamlValue.parse(file, textOf(file).replace('\u00A0', ' '));
    }

    private static String textOf(Path file) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw new BadInputException(file + " is larger than 1 MB, the most that an assignment's file may be.");
            }
            return SavedText.decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new BadInputException("Cannot read the assignment", e);
        }
    }

    private static Limits limits(YamlValue limits) {
        limits.withKeys("cpu-seconds", "memory-mb");
        return new Limits(cpuTime(limits), limits.get("memory-mb").wholeNumber(32, 8_192));
    }

    private static Duration cpuTime(YamlValue parent) {
        return Duration.ofMillis(Math.round(1_000 * parent.get("cpu-seconds").number(0.5, 600)));
    }

    private static double points(YamlValue points) {
        return points.number(0, 10_000);
    }

    private static PuzzleSet puzzleSet(YamlValue item) {
        item.withKeys("name", "points", "givens", "file", "generate", "copies", "hidden", "compulsory", "count-up-to");
        int limit = item.wholeNumber("count-up-to", 1, 1_000_000, 0);
        return new PuzzleSet(item.get("name").text(), PuzzleSource.of(item), points(item.get("points")),
                item.flag("hidden"), item.flag("compulsory"),
                limit == 0 ? OptionalLong.empty() : OptionalLong.of(limit));
    }

    private static MethodRule method(YamlValue method) {
        method.withKeys("requires", "points", "no-guessing");
        List<Skill> required = method.find("requires").map(YamlValue::oneOrMore).orElse(List.of()).stream()
                .map(skill -> skill.oneOf(List.of(Skill.values()))).toList();
        if (required.contains(Skill.SEARCH) && (required.size() > 1 || method.flag("no-guessing"))) {
            throw method.get("requires").mistake("search can only be required by itself: it hides a solver's rules.");
        }
        if (required.isEmpty() == method.find("points").isPresent()) {
            throw method.mistake("'requires' and 'points' go together.");
        }
        return new MethodRule(required, method.find("points").map(AssignmentFile::points).orElse(0.0),
                method.flag("no-guessing"));
    }

    private static Assignment.Tests tests(YamlValue tests) {
        tests.withKeys("visible", "hidden");
        return new Assignment.Tests(tests.find("visible").map(AssignmentFile::points).orElse(0.0),
                tests.find("hidden").map(AssignmentFile::points).orElse(0.0));
    }

    static Assignment.Style style(YamlValue style) {
        style.withKeys("points", "rules");
        return new Assignment.Style(points(style.get("points")), style.find("rules").map(name -> {
            Path file = name.file().resolveSibling(name.text());
            if (!Files.isRegularFile(file)) {
                throw name.mistake("there is no file " + file + ".");
            }
            return StyleRules.of(file, textOf(file));
        }));
    }

    private static Assignment.Race race(YamlValue race) {
        race.withKeys("file", "generate", "copies", "cpu-seconds");
        if (race.find("file").isEmpty() && race.find("generate").isEmpty()) {
            throw race.mistake("'leaderboard' needs 'file' or 'generate'.");
        }
        return new Assignment.Race(PuzzleSource.of(race), cpuTime(race));
    }

    private static MethodNote note(YamlValue item) {
        item.withKeys("method", "text", "text-ja");
        Set<Idea> method = item.get("method").oneOrMore().stream().map(idea -> idea.oneOf(List.of(Idea.values())))
                .collect(Collectors.toSet());
        return new MethodNote(method, item.get("text").text(), item.find("text-ja").orElse(item.get("text")).text());
    }
}
