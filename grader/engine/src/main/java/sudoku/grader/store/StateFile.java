package sudoku.grader.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.errors.GraderFault;
import sudoku.grader.jvm.Fingerprint;

/**
 * A file under {@code .grader/} in which the grader keeps a record from one run to the next. It has a format number,
 * and a fingerprint by which any damage shows.
 */
record StateFile<T>(Path path, Class<T> type) {
    private static final int FORMAT = 1;
    private static final ObjectMapper JSON = new ObjectMapper().registerModule(new Jdk8Module())
            .setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    /** Its record, unless it is missing or damaged. A file of a later format is refused. */
    Optional<T> read() {
        try {
            JsonNode saved = JSON.readTree(Files.readAllBytes(path));
            if (saved.path("format").asInt() > FORMAT) {
                throw new BadInputException(path + " was written by a later version of the kit. Grade with that one.");
            }
            JsonNode content = saved.path("content");
            boolean sound = saved.path("fingerprint").asText().equals(fingerprintOf(content));
            return sound ? Optional.of(JSON.treeToValue(content, type)) : Optional.empty();
        } catch (NoSuchFileException | JacksonException | CharConversionException missingOrDamaged) {
            return Optional.empty();
        } catch (IOException e) {
            throw new GraderFault("Cannot read " + path, e);
        }
    }

    boolean exists() {
        return Files.exists(path);
    }

    /** Why it could not be read, as the start of a sentence. */
    String trouble() {
        return path + (exists() ? " is damaged" : " is missing");
    }

    /** What the file must hold to give this record back. */
    byte[] bytesOf(T value) throws IOException {
        JsonNode content = JSON.valueToTree(value);
        return JSON.writeValueAsBytes(JSON.createObjectNode().put("format", FORMAT)
                .put("fingerprint", fingerprintOf(content)).set("content", content));
    }

    private static String fingerprintOf(JsonNode content) {
        return new Fingerprint().add(content.toString()).toString();
    }
}
