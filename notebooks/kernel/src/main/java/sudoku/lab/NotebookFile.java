package sudoku.lab;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Jupyter notebook. It stays a JSON tree, so that whatever else Jupyter keeps in it is written back untouched. */
record NotebookFile(ObjectNode json) {
    static NotebookFile read(Path file) throws IOException {
        try {
            if (Json.MAPPER.readTree(Files.readAllBytes(file)) instanceof ObjectNode json
                    && json.path("cells").isArray() && json.get("cells").valueStream().allMatch(JsonNode::isObject)) {
                return new NotebookFile(json);
            }
            throw new IOException(file + " is not a notebook");
        } catch (JacksonException e) {
            throw new IOException(file + " is damaged: " + e.getOriginalMessage(), e);
        }
    }

    void write(Path file) throws IOException {
        Json.write(file, json);
    }

    List<NotebookCell> cells() {
        return json.get("cells").valueStream().map(cell -> new NotebookCell((ObjectNode) cell)).toList();
    }

    /** What a person wrote, apart from what running it showed. */
    List<String> sources() {
        return cells().stream().map(NotebookCell::source).toList();
    }
}
