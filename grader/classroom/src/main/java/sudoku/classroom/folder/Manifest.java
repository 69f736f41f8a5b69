package sudoku.classroom.folder;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudoku.classroom.record.ClassRecord;
import sudoku.common.errors.BadInputException;

/** {@code grading.json}: a folder's format, its assignment's name, and each student's score by their id. */
public record Manifest(int format, String assignment, Map<String, Double> scores) {
    /** Its name among the results. */
    public static final String FILE = "grading.json";

    private static final ObjectMapper JSON = new ObjectMapper();

    /** The folder's manifest, unless it is missing or damaged. One of a later format is refused. */
    public static Optional<Manifest> in(Path folder) {
        Path file = folder.resolve(FILE);
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        JsonNode saved;
        try {
            saved = JSON.readTree(Files.readAllBytes(file));
        } catch (JacksonException | CharConversionException damaged) {
            return Optional.empty();
        } catch (IOException e) {
            throw new BadInputException("Cannot read the results", e);
        }
        int format = saved.path("format").asInt();
        if (format > ClassRecord.FORMAT) {
            throw new BadInputException(file + " was written by a later version of the kit. Use that one.");
        } else if (format < 1 || !saved.path("assignment").isTextual()) {
            return Optional.empty();
        }
        Map<String, Double> scores = new TreeMap<>();
        for (Map.Entry<String, JsonNode> score : saved.path("scores").properties()) {
            scores.put(score.getKey(), score.getValue().asDouble());
        }
        return Optional.of(new Manifest(format, saved.path("assignment").asText(), scores));
    }

    byte[] toJson() throws IOException {
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(this);
    }
}
