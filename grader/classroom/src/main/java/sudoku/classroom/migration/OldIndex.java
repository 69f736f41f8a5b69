package sudoku.classroom.migration;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;

/** Version 1.1.0's {@code class.json}: who is in the class, and its options. */
record OldIndex(JsonNode saved, Path folder) {
    String assignmentName() {
        return saved.path("assignment").asText();
    }

    boolean isExampleClass() {
        return saved.path("example").asBoolean();
    }

    List<String> studentIds() {
        return OldState.textsIn(saved.path("students"));
    }

    List<String> droppedIds() {
        return OldState.textsIn(saved.path("dropped"));
    }

    OldSettings settings() {
        return new OldSettings(saved.path("settings"), folder);
    }
}
