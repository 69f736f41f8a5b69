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
import sudoku.cells.code.JavaVersion;
import sudoku.common.Kit;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;
import sudoku.common.files.YamlValue;
import sudoku.grader.grade.WorkBudget;
import sudoku.grader.kinds.AssignmentKind;

/** A folder's {@code assignment.yml}. Any mistake in it is reported with its line. */
public record AssignmentFile(AssignmentFolder folder, YamlValue root) {
    static final String WITHHELD = "withheld-points";

    private static final int FORMAT = 1;
    private static final int LARGEST_FILE = 1_000_000;
    private static final double MOST_STEPS = 1e15;

    /** Parses the file in this folder, and makes sure that it is of a format that this kit reads. */
    public static AssignmentFile in(AssignmentFolder folder) {
        Path file = folder.path().resolve(Kit.ASSIGNMENT_FILE);
        // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
        YamlValue root = YamlValue.parse(file, textOf(file, folder.decoder()).replace('\u00A0', ' '));
        YamlValue format = root.get("format");
        if (format.wholeNumber(1, 1_000) > FORMAT) {
            throw format.mistake("format " + format.text() + " needs a newer kit; this one reads " + FORMAT + ".");
        }
        return new AssignmentFile(folder, root.withKeys("format", "title", "java", "limits", "referee", "interface",
                "cost", "puzzles", "method", "tasks", "tests", "count-work", "allow", "style", "leaderboard", "notes",
                "by-hand", "late", WITHHELD));
    }

    /** Whether it sets puzzles. The students' copy has no such key if all are hidden, and {@code []} if none is set. */
    public boolean setsPuzzles() {
        if (root.has("puzzles")) {
            return !root.get("puzzles").isEmptyList();
        }
        return isStudentsCopy() || root.has("referee");
    }

    /** The assignment that it describes, whose puzzles are of this kind, if it {@linkplain #setsPuzzles sets any}. */
    public Assignment toAssignment(Optional<AssignmentKind> kind) {
        if (kind.isEmpty()) {
            requireTestsAlone();
        }
        Optional<Puzzles> puzzles = kind.map(this::puzzles);
        List<PuzzleEntry> entries = puzzles.map(Puzzles::entries).orElse(List.of());
        List<Task> tasks = tasks(entries);
        String title = root.get("title").text();
        Assignment.Rules rules = new Assignment.Rules(java(), limits(), opened(), countsWork(entries, tasks));
        Assignment.Marking marking =
                new Assignment.Marking(HandPart.allIn(root), root.find("late").map(LatePolicy::in));
        return new Assignment(folder, title, rules, puzzles, tests(tasks), style(), marking, withheldPoints());
    }

    /** The version of Java that it holds its students to. */
    public JavaVersion java() {
        if (!root.has("java")) {
            return JavaVersion.USUAL;
        }
        for (JavaVersion version : JavaVersion.values()) {
            if (root.get("java").text().equals(Integer.toString(version.number()))) {
                return version;
            }
        }
        throw root.get("java").mistake("'java' must be 17, 21 or 25.");
    }

    private boolean isStudentsCopy() {
        return root.has(WITHHELD);
    }

    private OptionalDouble withheldPoints() {
        return isStudentsCopy() ? OptionalDouble.of(root.get(WITHHELD).number(0, 1_000_000)) : OptionalDouble.empty();
    }

    private void requireTestsAlone() {
        if (!isStudentsCopy() && !root.has("tasks") && !root.has("tests")) {
            throw root.mistake("the file needs 'puzzles', 'tasks' or 'tests'.");
        }
        for (String key : List.of("referee", "interface", "cost", "method", "leaderboard", "notes")) {
            if (root.has(key)) {
                throw root.get(key).mistake("'" + key + "' needs 'puzzles'.");
            }
        }
    }

    private Limits limits() {
        YamlValue limits = root.get("limits").withKeys("cpu-seconds", "memory-mb");
        return new Limits(cpuTime(limits), limits.get("memory-mb").wholeNumber(32, 8_192));
    }

    private List<String> opened() {
        return root.oneOrMoreOf("allow").stream().map(LibraryParts::named).toList();
    }

    private boolean countsWork(List<PuzzleEntry> entries, List<Task> tasks) {
        return root.flag("count-work") || root.has("cost") || tasks.stream().anyMatch(task -> task.work().isPresent())
                || entries.stream().anyMatch(entry -> entry.work().isPresent());
    }

    private Puzzles puzzles(AssignmentKind kind) {
        List<YamlValue> items = isStudentsCopy() ? root.itemsOf("puzzles") : root.get("puzzles").items();
        List<PuzzleEntry> entries = items.stream().map(item -> puzzleEntry(item, kind)).toList();
        double methodPoints = methodPoints();
        Optional<Puzzles.Race> race = root.find("leaderboard").map(item -> race(item, kind));
        List<MethodNote> notes = root.itemsOf("notes").stream().map(item -> note(item, kind)).toList();
        return new Puzzles(kind, entries, methodPoints, race, notes);
    }

    private static PuzzleEntry puzzleEntry(YamlValue item, AssignmentKind kind) {
        List<String> keys = new ArrayList<>(List.of("name", "points"));
        keys.addAll(kind.puzzleKeys());
        keys.addAll(List.of("hidden", "compulsory", "work"));
        String name = item.withKeys(keys).get("name").text();
        return new PuzzleEntry(name, kind.puzzlesOf(name, item), points(item.get("points")), item.flag("hidden"),
                item.flag("compulsory"), item.find("work").map(AssignmentFile::budget));
    }

    /** The kind reads the rest of {@code method}. */
    private double methodPoints() {
        if (!root.has("method")) {
            return 0;
        }
        YamlValue method = root.get("method");
        if (method.has("requires") != method.has("points")) {
            throw method.mistake("'requires' and 'points' go together.");
        }
        return pointsOrZero(method, "points");
    }

    private static Puzzles.Race race(YamlValue race, AssignmentKind kind) {
        List<String> keys = new ArrayList<>(List.of("file", "generate", "copies"));
        keys.retainAll(kind.puzzleKeys());
        if (!kind.hasCosts()) {
            keys.add("cpu-seconds");
        }
        race.withKeys(keys);
        if (!race.has("file") && !race.has("generate")) {
            throw race.mistake("'leaderboard' needs 'file' or 'generate'.");
        } else if (!race.has("cpu-seconds") && !kind.hasCosts()) {
            throw race.mistake("'leaderboard' needs 'cpu-seconds', unless the file has the key 'cost'.");
        }
        Optional<Duration> time = kind.hasCosts() ? Optional.empty() : Optional.of(cpuTime(race));
        return new Puzzles.Race(kind.puzzlesOf("leaderboard", race), time);
    }

    private static MethodNote note(YamlValue item, AssignmentKind kind) {
        item.withKeys("method", "text", "text-ja");
        return new MethodNote(kind.methodNamed(item.get("method")), item.get("text").text(),
                item.find("text-ja").orElse(item.get("text")).text());
    }

    private Assignment.Tests tests(List<Task> tasks) {
        if (!root.has("tests")) {
            return new Assignment.Tests(tasks, 0, 0);
        }
        YamlValue tests = root.get("tests").withKeys("visible", "hidden");
        return new Assignment.Tests(tasks, pointsOrZero(tests, "visible"), pointsOrZero(tests, "hidden"));
    }

    /** A name is a row of the results and a column of the grades, so no two may be alike. */
    private List<Task> tasks(List<PuzzleEntry> puzzles) {
        Set<String> names = new HashSet<>(puzzles.stream().map(PuzzleEntry::name).toList());
        List<Task> tasks = new ArrayList<>();
        for (YamlValue item : root.itemsOf("tasks")) {
            YamlValue name = item.withKeys("name", "points", "tests", "all-or-nothing", "work", "needs").get("name");
            if (!names.add(name.text().toLowerCase(Locale.ROOT))) {
                throw name.mistake("there is already a task or a puzzle called " + name.text() + ".");
            }
            double points = points(item.get("points"));
            List<String> tests = item.get("tests").oneOrMore().stream().map(YamlValue::text).toList();
            tasks.add(new Task(name.text(), points, tests, item.flag("all-or-nothing"),
                    item.find("work").map(AssignmentFile::budget), neededBy(item, tasks)));
        }
        return List.copyOf(tasks);
    }

    /** Only a task that is listed earlier can be needed, so no two wait for each other. */
    private static List<String> neededBy(YamlValue task, List<Task> earlier) {
        List<String> names = new ArrayList<>();
        for (YamlValue needed : task.oneOrMoreOf("needs")) {
            if (earlier.stream().noneMatch(each -> each.name().equals(needed.text()))) {
                throw needed.mistake("'needs' must name a task above this one, and there is none called "
                        + needed.text() + ".");
            }
            names.add(needed.text());
        }
        return names;
    }

    private Assignment.Style style() {
        if (!root.has("style")) {
            return Assignment.Style.NONE;
        }
        YamlValue style = root.get("style").withKeys("points", "rules");
        return new Assignment.Style(points(style.get("points")), style.find("rules").map(this::styleRules));
    }

    private StyleRules styleRules(YamlValue name) {
        Path file = name.file().resolveSibling(name.text());
        if (!Files.isRegularFile(file)) {
            throw name.mistake("there is no file " + file + ".");
        }
        return StyleRules.of(file, textOf(file, folder.decoder()));
    }

    private static WorkBudget budget(YamlValue work) {
        work.withKeys("budget", "points");
        return new WorkBudget((long) work.get("budget").number(1, MOST_STEPS), points(work.get("points")));
    }

    private static Duration cpuTime(YamlValue parent) {
        return Duration.ofMillis(Math.round(1_000 * parent.get("cpu-seconds").number(0.5, 600)));
    }

    private static double points(YamlValue points) {
        return points.number(0, 10_000);
    }

    private static double pointsOrZero(YamlValue parent, String key) {
        return parent.has(key) ? points(parent.get(key)) : 0;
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
}
