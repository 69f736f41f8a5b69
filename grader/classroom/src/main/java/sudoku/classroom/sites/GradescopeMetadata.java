package sudoku.classroom.sites;

import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.reader.UnicodeReader;
import org.yaml.snakeyaml.resolver.Resolver;
import sudoku.grader.intake.archives.Item;

/** Gradescope's {@code submission_metadata.yml}, which says who handed in each folder of a download, and when. */
final class GradescopeMetadata {
    /** The results of every upload are nearly all of the file, and in memory they would take sixteen times its size. */
    private static final Set<String> SKIPPED_KEYS = Set.of(":results", ":history");
    private static final Set<String> YAML_NULLS = Set.of("~", "null");

    private final Node root;

    /**
     * One of those who handed a folder in.
     *
     * @param sid their student id; empty if Gradescope does not have it
     */
    record Submitter(String sid, String name) { }

    private GradescopeMetadata(Node root) {
        this.root = root;
    }

    static GradescopeMetadata read(Item file) throws IOException {
        return new GradescopeMetadata(readTree(file));
    }

    /** Ruby wrote the file, with tags of its own, so it is read as a tree of nodes and not as Java objects. */
    static Node readTree(Item file) throws IOException {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        options.setTagInspector(tag -> true);
        try (InputStream bytes = file.open()) {
            Parser whole = new ParserImpl(new StreamReader(new UnicodeReader(bytes)), options);
            Parser shortened = new KeySkippingParser(whole, SKIPPED_KEYS);
            return new Composer(shortened, new Resolver(), options).getSingleNode();
        } catch (YAMLException e) {
            throw new IOException(file.name() + " is damaged: " + e.getMessage().replaceAll("\\s+", " "), e);
        }
    }

    List<Submitter> submittersOf(String folder) {
        List<Submitter> submitters = new ArrayList<>();
        if (find(root, folder, ":submitters").orElse(null) instanceof SequenceNode list) {
            for (Node submitter : list.getValue()) {
                submitters.add(new Submitter(textAt(submitter, ":sid"), textAt(submitter, ":name")));
            }
        }
        return submitters;
    }

    /** When the folder was handed in, if the file says. */
    Optional<Instant> timeOf(String folder) {
        // Ruby writes 2026-12-01 23:10:05.123456000 -08:00, or the same with Z or UTC.
        String written = textAt(root, folder, ":created_at");
        String iso = written.replaceFirst(" ", "T").replace(" ", "").replace("UTC", "Z");
        try {
            return Optional.of(OffsetDateTime.parse(iso).toInstant());
        } catch (DateTimeParseException notATime) {
            return Optional.empty();
        }
    }

    /** The text that these keys lead to; empty if there is none. */
    private static String textAt(Node start, String... keys) {
        if (find(start, keys).orElse(null) instanceof ScalarNode scalar) {
            String text = scalar.getValue().strip();
            return YAML_NULLS.contains(text) ? "" : text;
        }
        return "";
    }

    /** The node that these keys lead to, one within another. */
    private static Optional<Node> find(Node start, String... keys) {
        Optional<Node> node = Optional.ofNullable(start);
        for (String key : keys) {
            node = node.flatMap(parent -> childOf(parent, key));
        }
        return node;
    }

    private static Optional<Node> childOf(Node parent, String key) {
        if (parent instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                if (entry.getKeyNode() instanceof ScalarNode name && name.getValue().equals(key)) {
                    return Optional.of(entry.getValueNode());
                }
            }
        }
        return Optional.empty();
    }
}
