package sudoku.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A view of one cell of a {@link NotebookFile}. Changing it changes the notebook. */
record NotebookCell(ObjectNode json) {
    boolean isCode() {
        return json.path("cell_type").asText().equals("code");
    }

    boolean hasTag(String tag) {
        return json.at("/metadata/tags").valueStream().map(JsonNode::asText).anyMatch(tag::equals);
    }

    String source() {
        return textOf(json.path("source"));
    }

    /** What the cell showed when it last ran, as plain text. */
    String outputText() {
        return outputs().stream()
                .map(output -> textOf(output.has("text") ? output.get("text") : output.path("data").path("text/plain")))
                .collect(Collectors.joining("\n"));
    }

    Optional<String> error() {
        return outputs().stream()
                .filter(output -> output.has("traceback"))
                .findFirst()
                .map(output -> output.get("traceback").valueStream()
                        .map(line -> line.asText().replaceAll("\\e\\[[0-9;]*m", ""))
                        .collect(Collectors.joining("\n")));
    }

    private List<JsonNode> outputs() {
        return json.path("outputs").valueStream().toList();
    }

    void clearOutputs() {
        if (isCode()) {
            json.putArray("outputs");
            json.putNull("execution_count");
        }
    }

    /** Drops the HTML of any output that is also an image. Code hosts would prefer it, and then strip it bare. */
    void keepStillPictures() {
        for (JsonNode output : outputs()) {
            if (output.path("data") instanceof ObjectNode forms && forms.has("image/svg+xml")) {
                forms.remove("text/html");
            }
        }
    }

    // The format allows any text to be a string or a list of lines.
    private static String textOf(JsonNode text) {
        return text.isArray() ? text.valueStream().map(JsonNode::asText).collect(Collectors.joining()) : text.asText();
    }
}
