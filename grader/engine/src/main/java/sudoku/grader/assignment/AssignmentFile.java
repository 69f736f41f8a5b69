package sudoku.grader.assignment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.files.YamlValue;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.kinds.AssignmentKind;

/** A folder's {@code assignment.yml}. Any mistake in it is reported with its line. */
public record AssignmentFile(Path folder, YamlValue root, TextDecoder decoder) {
    /** The name of the file that makes a folder an assignment. */
    public static final String NAME = "assignment.yml";

    static final String WITHHELD = "withheld-points";

    private static final int FORMAT = 1;
    private static final int LARGEST_FILE = 1_000_000;
    private static final double MOST_STEPS = 1e15;

    /** Parses the file in this folder, and makes sure that it is of a format that this kit reads. */
    public static AssignmentFile in(Path folder, TextDecoder decoder) {
        Path file = folder.resolve(NAME);
        // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
        YamlValue root = YamlValue.parse(file, textOf(file, decoder).replace('\u00A0', ' '));
        YamlValue format = root.get("format");
        if (format.wholeNumber(1, 1_000) > FORMAT) {
            throw format.mistake("format " + format.text() + " needs a newer kit; this one reads " + FORMAT + ".");
        }
        return new AssignmentFile(folder, root.withKeys("format", "title", "limits", "referee", "interface", "puzzles",
                "method", "tasks", "tests", "count-work", "allow", "style", "leaderboard", "notes", "by-hand", "late",
                WITHHELD), decoder);
    }

    /** A file that says nothing, for a lesson, which has none. */
    public static AssignmentFile blank(Path folder, TextDecoder decoder) {
        return new AssignmentFile(folder, YamlValue.parse(folder.resolve(NAME), "format: " + FORMAT), decoder);
    }

    /** Whether it sets puzzles. The students' copy has no such key if all are hidden, and {@code []} if none is set. */
    public boolean setsPuzzles() {
        return root.find("puzzles").map(puzzles -> !puzzles.isEmptyList())
                .orElse(root.find(WITHHELD).isPresent() || root.find("referee").isPresent());
    }

    /** The assignment that it describes, whose puzzles are of this kind, if it {@linkplain #setsPuzzles sets any}. */
    public Assignment toAssignment(Optional<AssignmentKind> kind) {
        OptionalDouble withheld = root.find(WITHHELD).stream().mapToDouble(sum -> sum.number(0, 1_000_000)).findAny();
        if (kind.isEmpty()) {
            requireTestsAlone(withheld.isPresent());
        }
        List<YamlValue> entries = kind.isEmpty() ? List.of()
                : withheld.isPresent() ? root.itemsOf("puzzles") : root.get("puzzles").items();
        List<PuzzleSet> puzzles = entries.stream().map(entry -> puzzleSet(entry, kind.orElseThrow())).toList();
        List<Task> tasks = tasks(puzzles);
        boolean countsWork = root.flag("count-work") || tasks.stream().anyMatch(task -> task.work().isPresent())
                || puzzles.stream().anyMatch(set -> set.work().isPresent());
        return new Assignment(folder, root.get("title").text(), limits(root.get("limits")), kind, puzzles,
                root.find("method").map(AssignmentFile::methodPoints).orElse(0.0),
                root.find("tests").map(AssignmentFile::tests).orElse(new Assignment.Tests(0, 0)), tasks,
                root.find("style").map(this::style).orElse(new Assignment.Style(0, Optional.empty())),
                root.find("leaderboard").map(race -> race(race, kind.orElseThrow())),
                root.itemsOf("notes").stream().map(note -> note(note, kind.orElseThrow())).toList(), withheld,
                root.find("allow").map(YamlValue::oneOrMore).orElse(List.of()).stream().map(LibraryParts::named)
                        .toList(),
                countsWork, decoder, Optional.empty(), HandPart.allIn(root), root.find("late").map(LatePolicy::in));
    }

    private void requireTestsAlone(boolean isStudentsCopy) {
        if (!isStudentsCopy && root.find("tasks").isEmpty() && root.find("tests").isEmpty()) {
            throw root.mistake("the file needs 'puzzles', 'tasks' or 'tests'.");
        }
        for (String key : List.of("referee", "interface", "method", "leaderboard", "notes")) {
            root.find(key).ifPresent(value -> {
                throw value.mistake("'" + key + "' needs 'puzzles'.");
            });
        }
    }

    private static String textOf(Path file, TextDecoder decoder) {
        try {
            if (Files.size(file) > LARGEST_FILE) {
                throw new BadInputException(file + " is larger than 1 MB, the most that an assignment's file may be.");
            }
            return decoder.read(file);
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

    private static PuzzleSet puzzleSet(YamlValue item, AssignmentKind kind) {
        item.withKeys(Stream.of(List.of("name", "points"), kind.puzzleKeys(), List.of("hidden", "compulsory", "work"))
                .flatMap(List::stream).toList());
        String name = item.get("name").text();
        return new PuzzleSet(name, kind.puzzlesOf(name, item), points(item.get("points")), item.flag("hidden"),
                item.flag("compulsory"), item.find("work").map(AssignmentFile::budget));
    }

    /** A name is a row of the results and a column of the grades, so no two may be alike. */
    private List<Task> tasks(List<PuzzleSet> puzzles) {
        Set<String> names = puzzles.stream().map(PuzzleSet::name).collect(Collectors.toCollection(HashSet::new));
        List<Task> tasks = new ArrayList<>();
        for (YamlValue item : root.itemsOf("tasks")) {
            YamlValue name = item.withKeys("name", "points", "tests", "all-or-nothing", "work", "needs").get("name");
            if (!names.add(name.text().toLowerCase(Locale.ROOT))) {
                throw name.mistake("there is already a task or a puzzle called " + name.text() + ".");
            }
            tasks.add(new Task(name.text(), points(item.get("points")),
                    item.get("tests").oneOrMore().stream().map(YamlValue::text).toList(), item.flag("all-or-nothing"),
                    item.find("work").map(AssignmentFile::budget), neededBy(item, tasks)));
        }
        return tasks;
    }

    /** Only a task that is listed earlier can be needed, so no two wait for each other. */
    private static List<String> neededBy(YamlValue task, List<Task> earlier) {
        List<String> names = new ArrayList<>();
        for (YamlValue needed : task.find("needs").map(YamlValue::oneOrMore).orElse(List.of())) {
            if (earlier.stream().noneMatch(each -> each.name().equals(needed.text()))) {
                throw needed.mistake("'needs' must name a task above this one, and there is none called "
                        + needed.text() + ".");
            }
            names.add(needed.text());
        }
        return names;
    }

    private static WorkBudget budget(YamlValue work) {
        work.withKeys("budget", "points");
        return new WorkBudget((long) work.get("budget").number(1, MOST_STEPS), points(work.get("points")));
    }

    /** The kind reads the rest of it. */
    private static double methodPoints(YamlValue method) {
        if (method.find("requires").isPresent() != method.find("points").isPresent()) {
            throw method.mistake("'requires' and 'points' go together.");
        }
        return method.find("points").map(AssignmentFile::points).orElse(0.0);
    }

    private static Assignment.Tests tests(YamlValue tests) {
        tests.withKeys("visible", "hidden");
        return new Assignment.Tests(tests.find("visible").map(AssignmentFile::points).orElse(0.0),
                tests.find("hidden").map(AssignmentFile::points).orElse(0.0));
    }

    private Assignment.Style style(YamlValue style) {
        style.withKeys("points", "rules");
        return new Assignment.Style(points(style.get("points")), style.find("rules").map(name -> {
            Path file = name.file().resolveSibling(name.text());
            if (!Files.isRegularFile(file)) {
                throw name.mistake("there is no file " + file + ".");
            }
            return StyleRules.of(file, textOf(file, decoder));
        }));
    }

    private static Assignment.Race race(YamlValue race, AssignmentKind kind) {
        race.withKeys(Stream.concat(Stream.of("file", "generate", "copies").filter(kind.puzzleKeys()::contains),
                Stream.of("cpu-seconds")).toList());
        if (race.find("file").isEmpty() && race.find("generate").isEmpty()) {
            throw race.mistake("'leaderboard' needs 'file' or 'generate'.");
        }
        return new Assignment.Race(kind.puzzlesOf(Paper.RACE, race), cpuTime(race));
    }

    private static MethodNote note(YamlValue item, AssignmentKind kind) {
        item.withKeys("method", "text", "text-ja");
        return new MethodNote(kind.methodNamed(item.get("method")), item.get("text").text(),
                item.find("text-ja").orElse(item.get("text")).text());
    }
}
