package sudoku.grader.assignment;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        return of(rootOf(assignment), assignment);
    }

    /**
     * What a student's own check needs. Of the hidden puzzles and tests it has only the sum of their points.
     *
     * @param publicTasks the tasks, as far as their tests are visible
     * @param refereeJar the compiled referee, which goes in place of its source
     */
    public static AssignmentCopy forStudents(Assignment assignment, List<Task> publicTasks, Optional<Path> refereeJar) {
        YamlValue root = publicPart(rootOf(assignment), assignment);
        if (root.find("leaderboard").flatMap(race -> race.find("file")).isPresent()) {
            Optional<YamlValue> practice = assignment.race().orElseThrow().puzzles().forPractice();
            root = practice.isPresent() ? root.with("leaderboard", practice.get()) : root.without("leaderboard");
        }
        List<YamlValue> entries = root.itemsOf("tasks");
        root = root.withItems("tasks", publicTasks.stream().map(task -> entryOf(task, entries)).toList())
                .with(AssignmentFile.WITHHELD,
                        pointsIn(root, assignment.maxScore() - assignment.pointsWith(publicTasks)));
        return of(assignment.rules().countsWork() ? root.with("count-work", true) : root, assignment, refereeJar);
    }

    /** The real paths of the assignment's files and folders that students must not get. */
    public static List<Path> secretsOf(Assignment assignment) throws IOException {
        YamlValue root = rootOf(assignment);
        List<Path> secrets = new ArrayList<>(List.of(root.file(), assignment.folder().solution(),
                assignment.folder().hiddenTests(),
                assignment.folder().wrongSolutions()));
        assignment.source().exampleClass().ifPresent(secrets::add);
        of(root, assignment).attachments().forEach(attachment -> secrets.add(attachment.source()));
        of(publicPart(root, assignment).without("leaderboard").without("referee"), assignment).attachments()
                .forEach(attachment -> secrets.removeIf(attachment.source()::equals));
        List<Path> real = new ArrayList<>();
        for (Path secret : secrets.stream().filter(Files::exists).toList()) {
            real.add(secret.toRealPath());
        }
        return real;
    }

    private static YamlValue rootOf(Assignment assignment) {
        return AssignmentFile.in(assignment.folder()).root();
    }

    private static YamlValue publicPart(YamlValue root, Assignment assignment) {
        YamlValue rest = root.changing("tests", tests -> tests.without("hidden"));
        return assignment.kind().isEmpty() ? rest.with("puzzles", List.of())
                : rest.withItems("puzzles",
                        root.itemsOf("puzzles").stream().filter(set -> !set.flag("hidden")).toList());
    }

    private static YamlValue entryOf(Task task, List<YamlValue> entries) {
        YamlValue entry = entries.stream().filter(each -> each.get("name").text().equals(task.name())).findFirst()
                .orElseThrow().with("points", pointsIn(entries.get(0), task.points())).with("tests", task.tests());
        entry = task.needs().isEmpty() ? entry.without("needs") : entry.with("needs", task.needs());
        return task.work().isPresent() ? entry : entry.without("work");
    }

    /** A sum of shares is a hair off, and a number that small would be written with an exponent. */
    private static YamlValue pointsIn(YamlValue place, double points) {
        return YamlValue.parse(place.file(),
                BigDecimal.valueOf(points).setScale(6, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString());
    }

    private static AssignmentCopy of(YamlValue root, Assignment assignment) {
        return of(root, assignment, Optional.empty());
    }

    private static AssignmentCopy of(YamlValue root, Assignment assignment, Optional<Path> refereeJar) {
        List<Attachment> attachments = new ArrayList<>();
        YamlValue copy = assignment.kind().isEmpty() ? root : root.withItems("puzzles",
                root.itemsOf("puzzles").stream().map(entry -> attach(entry, "file", attachments)).toList());
        copy = copy.changing("leaderboard", race -> attach(race, "file", attachments))
                .changing("style", style -> attachRules(style, assignment.style(), attachments));
        refereeJar.ifPresent(jar -> attachments.add(new Attachment(REFEREE_JAR, jar)));
        copy = refereeJar.isPresent() ? copy.with("referee", REFEREE_JAR) : attach(copy, "referee", attachments);
        return new AssignmentCopy(copy.toYaml(), attachments);
    }

    /** The files that the rules name keep their places beside them. */
    private static YamlValue attachRules(YamlValue entry, Assignment.Style style, List<Attachment> attachments) {
        YamlValue copy = attach(entry, "rules", attachments);
        if (style.rules().isPresent()) {
            Attachment rules = attachments.get(attachments.size() - 1);
            Path folder = rules.source().toAbsolutePath().normalize().getParent();
            style.rules().get().files().forEach(file -> attachments.add(
                    new Attachment(Path.of(rules.name()).resolveSibling(folder.relativize(file)).toString(), file)));
        }
        return copy;
    }

    /** A path may lead out of the folder, so only a plain name is kept as it is. */
    private static YamlValue attach(YamlValue entry, String key, List<Attachment> attachments) {
        if (entry.find(key).isEmpty()) {
            return entry;
        }
        String path = entry.get(key).text();
        Path source = entry.file().resolveSibling(path).normalize();
        String name = path.contains("/") ? "files/" + (attachments.size() + 1) + "-" + source.getFileName() : path;
        attachments.add(new Attachment(name, source));
        return entry.with(key, name);
    }
}
