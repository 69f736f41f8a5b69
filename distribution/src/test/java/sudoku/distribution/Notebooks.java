package sudoku.distribution;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs notebooks with a Python that has Jupyter, on whichever course kernel is in this data folder. */
record Notebooks(Terminal terminal, Path python, Path jupyterData) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** What each cell shows when the notebook is run where it lies. */
    List<String> run(Path notebook) throws IOException, InterruptedException {
        return outputsOf(JSON.readTree(terminal.with("JUPYTER_PATH", jupyterData).succeed(python, "-m", "nbconvert",
                "--to=notebook", "--execute", "--stdout", "--allow-errors",
                "--ExecutePreprocessor.coalesce_streams=True", notebook).out()));
    }

    /** What a new notebook with this one cell shows. */
    String run(String code) throws IOException, InterruptedException {
        ObjectNode notebook = (ObjectNode) JSON.readTree(lesson("00-tour.ipynb").toFile());
        ObjectNode cell = (ObjectNode) notebook.at("/cells/1");
        notebook.putArray("cells").add(cell.put("source", code));
        return run(Files.writeString(terminal.folder().resolve("Untitled.ipynb"), notebook.toString())).get(0);
    }

    /** What each cell of one of the checkout's lessons is stored as showing. */
    static List<String> storedIn(String lesson) throws IOException {
        return outputsOf(JSON.readTree(lesson(lesson).toFile()));
    }

    private static Path lesson(String name) {
        return Built.CHECKOUT.resolve("notebooks").resolve(name);
    }

    private static List<String> outputsOf(JsonNode notebook) {
        return notebook.get("cells").valueStream().map(cell -> cell.path("outputs").valueStream()
                .flatMap(output -> Stream.of(output.path("text"), output.path("data").path("text/plain"),
                        output.path("traceback")))
                .flatMap(text -> text.isArray() ? text.valueStream() : Stream.of(text))
                .map(JsonNode::asText).collect(Collectors.joining())).toList();
    }
}
