package sudoku.grader.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.grader.errors.BadInputException;

/** {@code grading.json}: the format of a folder's files, whose results they are, and the last finished run's scores. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record Manifest(int format, String assignment, Map<String, Double> scores) {
    static final String FILE = "grading.json";

    private static final int FORMAT = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    Manifest(String assignment, Map<String, Double> scores) {
        this(FORMAT, assignment, new TreeMap<>(scores));
    }

    /** The folder's manifest, unless it is missing or damaged. One of another format is refused. */
    static Optional<Manifest> in(Path folder) throws IOException {
        Path file = folder.resolve(FILE);
        JsonNode saved;
        try {
            saved = JSON.readTree(Files.readAllBytes(file));
        } catch (NoSuchFileException | JacksonException | CharConversionException missingOrDamaged) {
            return Optional.empty();
        }
        if (saved.path("format").asInt() > FORMAT) {
            throw new BadInputException(file + " was not written by this version of the kit. Choose another --out.");
        }
        if (saved.path("format").asInt() != FORMAT || !saved.path("assignment").isTextual()) {
            return Optional.empty();
        }
        return Optional.of(new Manifest(saved.path("assignment").asText(), saved.path("scores").propertyStream()
                .filter(score -> score.getValue().isNumber())
                .collect(Collectors.toMap(Map.Entry::getKey, score -> score.getValue().asDouble()))));
    }

    /** Why a folder without a sound manifest cannot be used, and what to do about it. */
    static BadInputException unusableIn(Path folder, String assignment) {
        Path file = folder.resolve(FILE);
        return new BadInputException(file + (Files.exists(file) ? " is damaged" : " is missing") + ", so the grader"
                + " cannot tell whose results these are. Restore it; or, if they are those of " + assignment
                + ", make it {\"format\": 1, \"assignment\": \"" + assignment + "\"} and grade again.");
    }

    byte[] toJson() throws IOException {
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(this);
    }
}
