package sudoku.grader.intake.sites;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.UnicodeReader;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Student;

/** Gradescope's {@code submission_metadata.yml}. Ruby wrote it, with tags of its own, so it is read as bare nodes. */
final class GradescopeLayout {
    private static final int MOST_BYTES = 100_000_000;

    private GradescopeLayout() {
    }

    static boolean isMetadata(Item entry) {
        return entry.name().equals("submission_metadata.yml");
    }

    /**
     * Each member of a group gets the group's folder. A student is their sid; failing that, the submission's number.
     */
    static List<Share> share(List<Item> entries) throws IOException {
        Node root = parse(entries.stream().filter(GradescopeLayout::isMetadata).findFirst().orElseThrow());
        List<Share> shares = new ArrayList<>();
        for (Item entry : entries.stream().filter(each -> !isMetadata(each)).toList()) {
            Optional<Node> record = find(root, entry.name());
            List<Node> submitters = record.flatMap(found -> find(found, ":submitters")).stream()
                    .flatMap(list -> list instanceof SequenceNode all ? all.getValue().stream() : Stream.of()).toList();
            String number = Share.byName(entry).student().id().replaceFirst("^submission_", "");
            Optional<Instant> handedIn = record.flatMap(found -> timeOf(textOf(found, ":created_at")))
                    .map(OffsetDateTime::toInstant);
            for (Node submitter : submitters) {
                String sid = textOf(submitter, ":sid");
                String id = submitters.size() == 1 ? number : number + "-" + (submitters.indexOf(submitter) + 1);
                shares.add(new Share(new Student(sid.isEmpty() ? id : sid, textOf(submitter, ":name"),
                        Student.Status.HANDED_IN), entry, SiteLayout.serialOf(number), handedIn));
            }
            if (submitters.isEmpty()) {
                shares.add(new Share(new Student(number), entry));
            }
        }
        return shares;
    }

    private static Node parse(Item file) throws IOException {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MOST_BYTES);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        options.setTagInspector(tag -> true);
        try {
            return new Yaml(options).compose(new UnicodeReader(new ByteArrayInputStream(file.read(MOST_BYTES))));
        } catch (YAMLException e) {
            throw new IOException(file.name() + " is damaged: " + e.getMessage().replaceAll("\\s+", " "), e);
        }
    }

    private static Optional<Node> find(Node parent, String key) {
        return !(parent instanceof MappingNode mapping) ? Optional.empty() : mapping.getValue().stream()
                .filter(entry -> entry.getKeyNode() instanceof ScalarNode name && name.getValue().equals(key))
                .map(NodeTuple::getValueNode).findFirst();
    }

    private static String textOf(Node parent, String key) {
        return find(parent, key).map(value -> value instanceof ScalarNode text ? text.getValue().strip() : "")
                .filter(text -> !text.matches("~|null")).orElse("");
    }

    /** Ruby writes 2026-12-01 23:10:05.123456000 -08:00, or the same with Z. */
    private static Optional<OffsetDateTime> timeOf(String text) {
        try {
            return Optional.of(OffsetDateTime.parse(text.replaceFirst(" ", "T").replace(" ", "").replace("UTC", "Z")));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
