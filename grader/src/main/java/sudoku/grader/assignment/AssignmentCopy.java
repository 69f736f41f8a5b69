package sudoku.grader.assignment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * An assignment's file, written anew to be used on another machine. It loses its comments, which may give things away.
 *
 * @param attachments the files that it names, which must go with it
 */
public record AssignmentCopy(String yaml, List<Attachment> attachments) {
    private static final int PRACTICE_RACE_PUZZLES = 10;

    /** A file of puzzles or style rules, and its name within the copy's folder. */
    public record Attachment(String name, Path source) { }

    public AssignmentCopy {
        attachments = List.copyOf(attachments);
    }

    /** All of it. */
    public static AssignmentCopy whole(Assignment assignment) {
        return of(AssignmentFile.parse(assignment.folder()));
    }

    /** What a student's own check needs. Of the hidden puzzles and tests it has only the sum of their points. */
    public static AssignmentCopy forStudents(Assignment assignment) {
        YamlValue root = AssignmentFile.parse(assignment.folder());
        List<YamlValue> visible = root.itemsOf("puzzles").stream().filter(entry -> !entry.flag("hidden")).toList();
        return of(root.withItems("puzzles", visible)
                .changing("tests", tests -> tests.without("hidden"))
                .changing("leaderboard", race -> practiceFor(race, assignment.race().orElseThrow()))
                .with(AssignmentFile.WITHHELD, assignment.hiddenPoints()));
    }

    /** The files and folders of the assignment that students must not get. */
    public static List<Path> secretsOf(Assignment assignment) {
        List<Path> secrets = new ArrayList<>(List.of(assignment.folder().resolve(AssignmentFile.NAME),
                assignment.solution(), assignment.hiddenTests(), assignment.exampleClass()));
        whole(assignment).attachments().forEach(attachment -> secrets.add(attachment.source()));
        secrets.removeAll(forStudents(assignment).attachments().stream().map(Attachment::source).toList());
        return secrets;
    }

    /** A leaderboard's own file is hidden, so students practise on new puzzles of the same size. */
    private static YamlValue practiceFor(YamlValue entry, Assignment.Race race) {
        if (entry.find("file").isEmpty()) {
            return entry;
        }
        String order = "{size: " + race.puzzles().draw(0, false).get(0).size() + ", count: " + PRACTICE_RACE_PUZZLES;
        return entry.without("file").with("generate", YamlValue.parse(entry.file(), order + "}"));
    }

    private static AssignmentCopy of(YamlValue root) {
        List<Attachment> attachments = new ArrayList<>();
        List<YamlValue> puzzles = new ArrayList<>();
        root.itemsOf("puzzles").forEach(entry -> puzzles.add(attach(entry, "file", attachments)));
        YamlValue copy = root.withItems("puzzles", puzzles)
                .changing("leaderboard", race -> attach(race, "file", attachments))
                .changing("style", style -> attach(style, "rules", attachments));
        return new AssignmentCopy(copy.toYaml(), attachments);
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
