package sudoku.grader.intake;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads the code of a notebook, in the order of its page. */
public final class NotebookReader {
    private static final int MOST_CODE = 300_000;

    private NotebookReader() {
    }

    /**
     * The code in a notebook's JSON, unless it has none.
     *
     * @throws IOException if it is no notebook, or too large; the message starts with the path
     */
    public static Optional<SourceFile> read(String path, String json) throws IOException {
        JsonNode cells;
        try {
            cells = new ObjectMapper().readTree(json).required("cells");
        } catch (JacksonException | IllegalArgumentException e) {
            throw new IOException(path + " is damaged: it is not the JSON of a notebook", e);
        }
        StringBuilder text = new StringBuilder();
        List<SourceFile.CodeCell> codeCells = new ArrayList<>();
        for (int index = 0; index < cells.size(); index++) {
            String code = codeOf(cells.path(index));
            if (!code.isBlank()) {
                codeCells.add(new SourceFile.CodeCell(index + 1, text.length(), text.length() + code.length()));
                text.append(code).append("\n\n");
            }
            if (text.length() > MOST_CODE) {
                throw new IOException(path + " has more than 300 kB of code");
            }
        }
        return Optional.of(new SourceFile(path, text.toString(), codeCells)).filter(SourceFile::isNotebook);
    }

    private static String codeOf(JsonNode cell) {
        if (!cell.path("cell_type").asText().equals("code")) {
            return "";
        }
        // The format allows any text to be a string or a list of lines.
        JsonNode source = cell.path("source");
        String code = source.isArray() ? source.valueStream().map(JsonNode::asText).collect(Collectors.joining())
                : source.asText();
        return code.replaceAll("\r\n?", "\n").replace('\u00A0', ' ');
    }
}
