package sudoku.cells.notebook;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import sudoku.common.files.WholeFile;

/** JSON laid out as Jupyter lays it out, so that saving a lesson in JupyterLab changes only what was edited. */
public final class Json {
    static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
            // Python writes these, so Jupyter may leave one in an output.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .defaultPrettyPrinter(jupyterLayout())
            .build();

    private Json() {
    }

    /** Writes the whole file or none of it. */
    public static void write(Path file, Object value) throws IOException {
        String text = textOf(value);
        WholeFile.write(file, draft -> Files.writeString(draft, text));
    }

    /** Reads a file as a record. */
    public static <T> T read(Path file, Class<T> type) throws IOException {
        return MAPPER.readValue(file.toFile(), type);
    }

    static String textOf(Object value) throws IOException {
        return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n";
    }

    private static DefaultPrettyPrinter jupyterLayout() {
        DefaultIndenter oneSpace = new DefaultIndenter(" ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return new DefaultPrettyPrinter(separators).withObjectIndenter(oneSpace).withArrayIndenter(oneSpace);
    }
}
