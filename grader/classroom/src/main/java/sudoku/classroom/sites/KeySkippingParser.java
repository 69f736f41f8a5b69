package sudoku.classroom.sites;

import java.util.Set;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;

/** A YAML parser that leaves out some keys and their values, so that those never take up memory. */
final class KeySkippingParser implements Parser {
    private final Parser events;
    private final Set<String> skippedKeys;

    KeySkippingParser(Parser events, Set<String> skippedKeys) {
        this.events = events;
        this.skippedKeys = skippedKeys;
    }

    @Override
    public boolean checkEvent(Event.ID choice) {
        return events.checkEvent(choice);
    }

    @Override
    public Event peekEvent() {
        return events.peekEvent();
    }

    /** Takes the next event. Any skipped keys that follow it are taken too, so that nobody peeks at them. */
    @Override
    public Event getEvent() {
        Event taken = events.getEvent();
        while (!taken.is(Event.ID.StreamEnd) && isSkippedKey(events.peekEvent())) {
            events.getEvent();
            skipValue();
        }
        return taken;
    }

    private boolean isSkippedKey(Event event) {
        return event instanceof ScalarEvent key && key.isPlain() && skippedKeys.contains(key.getValue());
    }

    private void skipValue() {
        int depth = 0;
        do {
            Event event = events.getEvent();
            if (event instanceof CollectionStartEvent) {
                depth++;
            } else if (event instanceof CollectionEndEvent) {
                depth--;
            }
        } while (depth > 0);
    }
}
