package sudoku.grader.assignment;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.common.files.PortablePath;
import sudoku.common.files.YamlValue;

/**
 * An assignment's file, written anew to be used on another machine. It loses its comments, which may give things away.
 *
 * @param attachments the files that it names, which must go with it
 */
public record AssignmentCopy(String yaml, List<Attachment> attachments) {
    private static final String REFEREE_JAR = "referee.jar";

    /** A file of puzzles, style rules or the referee, and its name within the copy's folder. */
    public record Attachment(String name, Path source) { }

    public AssignmentCopy {
        attachments = List.copyOf(attachments);
    }

    /** A copy with nothing left out. */
    public static AssignmentCopy whole(Assignment assignment) {
        return of(rootOf(assignment), assignment, Optional.empty());
    }

    /**
     * What a student's own check needs. Of the hidden puzzles and tests it has only the sum of their points.
     *
     * @param publicTasks the tasks, as far as their tests are visible
     * @param refereeJar the compiled referee, which goes in place of its source
     */
    public static AssignmentCopy forStudents(Assignment assignment, List<Task> publicTasks, Optional<Path> refereeJar) {
        YamlValue root = publicPart(rootOf(assignment), assignment);
        root = withPracticeLeaderboard(root, assignment);

        List<YamlValue> taskEntries = new ArrayList<>();
        for (Task task : publicTasks) {
            taskEntries.add(entryOf(task, root));
        }
        root = root.withItems("tasks", taskEntries);

        double withheld = assignment.maxScore() - assignment.pointsWith(publicTasks);
        root = root.with(AssignmentFile.WITHHELD, asYaml(withheld, root.file()));
        if (assignment.rules().countsWork()) {
            root = root.with("count-work", true);
        }
        return of(root, assignment, refereeJar);
    }

    /** The real paths of the assignment's files and folders that students must not get. */
    public static List<Path> secretsOf(Assignment assignment) throws IOException {
        YamlValue root = rootOf(assignment);
        AssignmentFolder folder = assignment.folder();
        List<Path> secrets = new ArrayList<>(
                List.of(root.file(), folder.solution(), folder.hiddenTests(), folder.wrongSolutions()));
        if (folder.exampleClass().isPresent()) {
            secrets.add(folder.exampleClass().get());
        }
        secrets.addAll(hiddenFilesOf(assignment));

        List<Path> real = new ArrayList<>();
        for (Path secret : secrets) {
            if (Files.exists(secret)) {
                real.add(secret.toRealPath());
            }
        }
        return real;
    }

    /** The files and folders that its file names, and that students get: public puzzles, and rules of style. */
    public static List<Path> publicFilesOf(Assignment assignment) {
        YamlValue forStudents = publicPart(rootOf(assignment), assignment).without("leaderboard").without("referee");
        return filesNamedIn(forStudents, assignment);
    }

    /** The others that it names: hidden puzzles, a leaderboard's, and the referee. */
    public static List<Path> hiddenFilesOf(Assignment assignment) {
        List<Path> files = new ArrayList<>(filesNamedIn(rootOf(assignment), assignment));
        files.removeAll(publicFilesOf(assignment));
        return files;
    }

    private static List<Path> filesNamedIn(YamlValue root, Assignment assignment) {
        return of(root, assignment, Optional.empty()).attachments().stream().map(Attachment::source).toList();
    }

    private static YamlValue rootOf(Assignment assignment) {
        return AssignmentFile.in(assignment.folder()).root();
    }

    private static YamlValue publicPart(YamlValue root, Assignment assignment) {
        YamlValue rest = root.changing("tests", tests -> tests.without("hidden"));
        if (assignment.kind().isEmpty()) {
            return rest.with("puzzles", List.of());
        }
        List<YamlValue> publicPuzzles = root.itemsOf("puzzles").stream().filter(set -> !set.flag("hidden")).toList();
        return rest.withItems("puzzles", publicPuzzles);
    }

    /** A leaderboard's file of puzzles is a secret. Students get others like them, if the kind can make any. */
    private static YamlValue withPracticeLeaderboard(YamlValue root, Assignment assignment) {
        if (!root.has("leaderboard") || !root.get("leaderboard").has("file")) {
            return root;
        }
        Optional<YamlValue> practice = assignment.race().orElseThrow().puzzles().forPractice();
        return practice.isPresent() ? root.with("leaderboard", practice.get()) : root.without("leaderboard");
    }

    /** The task's entry under {@code tasks}, cut down to the part that is public. */
    private static YamlValue entryOf(Task task, YamlValue root) {
        YamlValue entry = root.itemsOf("tasks").stream().filter(each -> each.get("name").text().equals(task.name()))
                .findFirst().orElseThrow();
        entry = entry.with("points", asYaml(task.points(), root.file())).with("tests", task.tests());
        entry = task.needs().isEmpty() ? entry.without("needs") : entry.with("needs", task.needs());
        return task.work().isPresent() ? entry : entry.without("work");
    }

    /** Points are rounded, since a sum of shares is slightly off, and a tiny number would get an exponent. */
    private static YamlValue asYaml(double points, Path file) {
        BigDecimal rounded = BigDecimal.valueOf(points).setScale(6, RoundingMode.HALF_UP);
        return YamlValue.parse(file, rounded.stripTrailingZeros().toPlainString());
    }

    private static AssignmentCopy of(YamlValue root, Assignment assignment, Optional<Path> refereeJar) {
        List<Attachment> attachments = new ArrayList<>();
        YamlValue copy = root;
        if (assignment.kind().isPresent()) {
            List<YamlValue> entries = new ArrayList<>();
            for (YamlValue entry : root.itemsOf("puzzles")) {
                entries.add(attach(entry, "file", attachments));
            }
            copy = copy.withItems("puzzles", entries);
        }
        copy = copy.changing("leaderboard", race -> attach(race, "file", attachments));
        copy = copy.changing("style", style -> attachRules(style, assignment.style(), attachments));
        if (refereeJar.isPresent()) {
            attachments.add(new Attachment(REFEREE_JAR, refereeJar.get()));
            copy = copy.with("referee", REFEREE_JAR);
        } else {
            copy = attach(copy, "referee", attachments);
        }
        return new AssignmentCopy(copy.toYaml(), attachments);
    }

    /** Attaches the style rules. The files that those name keep their places beside them. */
    private static YamlValue attachRules(YamlValue entry, Assignment.Style style, List<Attachment> attachments) {
        YamlValue copy = attach(entry, "rules", attachments);
        if (style.rules().isPresent()) {
            Attachment rules = attachments.get(attachments.size() - 1);
            Path folder = rules.source().toAbsolutePath().normalize().getParent();
            for (Path file : style.rules().get().files()) {
                Path name = Path.of(rules.name()).resolveSibling(folder.relativize(file));
                attachments.add(new Attachment(PortablePath.of(name), file));
            }
        }
        return copy;
    }

    /** Attaches the file that this key names, if any, and returns the entry with the attachment's name in its place. */
    private static YamlValue attach(YamlValue entry, String key, List<Attachment> attachments) {
        if (entry.find(key).isEmpty()) {
            return entry;
        }
        String path = entry.get(key).text();
        Path source = entry.file().resolveSibling(path).normalize();
        // A path may lead out of the folder, so only a plain name is kept as it is.
        boolean isPlainName = !path.contains("/") && !path.contains("\\");
        String name = isPlainName ? path : "files/" + (attachments.size() + 1) + "-" + source.getFileName();
        attachments.add(new Attachment(name, source));
        return entry.with(key, name);
    }
}
