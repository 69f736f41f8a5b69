package sudoku.classroom.sites;

import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.reader.UnicodeReader;
import org.yaml.snakeyaml.resolver.Resolver;
import sudoku.grader.intake.archives.Item;

/**
 * Reads Gradescope's {@code submission_metadata.yml}, less the results of every upload that was ever made. They are
 * nearly all of the file, and as nodes they would take sixteen times its size.
 */
final class GradescopeMetadata implements Parser {
    private static final Set<String> SKIPPED = Set.of(":results", ":history");

    private final Parser events;

    private GradescopeMetadata(Parser events) {
        this.events = events;
    }

    /** Ruby wrote the file, with tags of its own, so it is read as bare nodes. */
    static Node read(Item file) throws IOException {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        options.setTagInspector(tag -> true);
        try (InputStream bytes = file.open()) {
            Parser events = new ParserImpl(new StreamReader(new UnicodeReader(bytes)), options);
            return new Composer(new GradescopeMetadata(events), new Resolver(), options).getSingleNode();
        } catch (YAMLException e) {
            throw new IOException(file.name() + " is damaged: " + e.getMessage().replaceAll("\\s+", " "), e);
        }
    }

    @Override
    public boolean checkEvent(Event.ID choice) {
        return events.checkEvent(choice);
    }

    @Override
    public Event peekEvent() {
        return events.peekEvent();
    }

    /** Takes the next event. If an entry that is not wanted follows it, that is taken too. */
    @Override
    public Event getEvent() {
        Event taken = events.getEvent();
        while (!taken.is(Event.ID.StreamEnd) && events.peekEvent() instanceof ScalarEvent key
                && SKIPPED.contains(key.getValue()) && key.isPlain()) {
            events.getEvent();
            skipValue();
        }
        return taken;
    }

    private void skipValue() {
        int depth = 0;
        do {
            Event event = events.getEvent();
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
        } while (depth > 0);
    }
}
