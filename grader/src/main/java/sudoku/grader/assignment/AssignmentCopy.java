package sudoku.grader.assignment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * An assignment's file, written anew to be used on another machine. It loses its comments, which may give things away.
 *
 * @param attachments the files that it names, which must go with it
 */
public record AssignmentCopy(String yaml, List<Attachment> attachments) {
    private static final int PRACTICE_PUZZLES = 10;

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
        return of(publicPart(AssignmentFile.parse(assignment.folder()))
                .changing("leaderboard", race -> practiceFor(race, assignment.race().orElseThrow()))
                .with(AssignmentFile.WITHHELD, assignment.hiddenPoints()));
    }

    /** The real paths of the assignment's files and folders that students must not get. */
    public static List<Path> secretsOf(Assignment assignment) throws IOException {
        YamlValue root = AssignmentFile.parse(assignment.folder());
        List<Path> secrets = new ArrayList<>(List.of(root.file(), assignment.solution(), assignment.hiddenTests(),
                assignment.wrongSolutions(), assignment.exampleClass()));
        of(root).attachments().forEach(attachment -> secrets.add(attachment.source()));
        of(publicPart(root).without("leaderboard")).attachments()
                .forEach(attachment -> secrets.removeIf(attachment.source()::equals));
        List<Path> real = new ArrayList<>();
        for (Path secret : secrets.stream().filter(Files::exists).toList()) {
            real.add(secret.toRealPath());
        }
        return real;
    }

    private static YamlValue publicPart(YamlValue root) {
        return root.withItems("puzzles", root.itemsOf("puzzles").stream().filter(set -> !set.flag("hidden")).toList())
                .changing("tests", tests -> tests.without("hidden"));
    }

    /** A leaderboard's own file is hidden, so students practise on new puzzles of the same size. */
    private static YamlValue practiceFor(YamlValue entry, Assignment.Race race) {
        if (entry.find("file").isEmpty()) {
            return entry;
        }
        String order = "{size: %s, count: %s}".formatted(race.puzzles().draw(0, false).get(0).size(), PRACTICE_PUZZLES);
        return entry.without("file").with("generate", YamlValue.parse(entry.file(), order));
    }

    private static AssignmentCopy of(YamlValue root) {
        List<Attachment> attachments = new ArrayList<>();
        List<YamlValue> puzzles = new ArrayList<>();
        root.itemsOf("puzzles").forEach(entry -> puzzles.add(attach(entry, "file", attachments)));
        YamlValue copy = root.withItems("puzzles", puzzles)
                .changing("leaderboard", race -> attach(race, "file", attachments))
                .changing("style", style -> attachRules(style, attachments));
        return new AssignmentCopy(copy.toYaml(), attachments);
    }

    /** The files that the rules name keep their places beside them. */
    private static YamlValue attachRules(YamlValue style, List<Attachment> attachments) {
        YamlValue copy = attach(style, "rules", attachments);
        if (style.find("rules").isPresent()) {
            Attachment rules = attachments.get(attachments.size() - 1);
            Path folder = rules.source().toAbsolutePath().normalize().getParent();
            AssignmentFile.style(style).rules().orElseThrow().files().forEach(file -> attachments.add(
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
