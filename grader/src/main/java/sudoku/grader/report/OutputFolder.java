package sudoku.grader.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.judge.GradedClass;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The folder that results are written to. A manifest gives their format, and marks the files as the grader's own. */
public final class OutputFolder {
    private static final String MANIFEST = "grading.json";
    private static final int FORMAT = 1;
    private static final List<String> FILES = List.of("summary.csv", "results.csv", "grades.csv");

    private final ObjectMapper json = new ObjectMapper();
    private final Path folder;

    private record Manifest(int format, String assignment) { }

    private OutputFolder(Path folder) {
        this.folder = folder;
    }

    /** Makes the folder, and makes sure before anyone is graded that writing to it would destroy nothing. */
    public static OutputFolder open(Path folder) {
        OutputFolder output = new OutputFolder(folder);
        try {
            Files.createDirectories(folder);
            output.requireOwnFiles();
        } catch (IOException e) {
            throw new BadInputException("Cannot use " + folder + " for the results", e);
        }
        return output;
    }

    /** Writes the class's tables as CSV, over those of an earlier run. */
    public void write(GradedClass graded) {
        try {
            replace(MANIFEST, json.writeValueAsString(new Manifest(FORMAT, graded.assignment().name())) + "\n");
            for (Table table : List.of(Tables.summary(graded), Tables.results(graded), Tables.grades(graded))) {
                replace(table.name() + ".csv", csv(table));
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot write the results", e);
        }
    }

    private void requireOwnFiles() throws IOException {
        Path manifest = folder.resolve(MANIFEST);
        if (Files.exists(manifest)) {
            if (json.readTree(manifest.toFile()).path("format").asInt() != FORMAT) {
                throw new BadInputException(manifest + " was not written by this version of the kit."
                        + " Choose another folder with --out.");
            }
            return;
        }
        for (String name : FILES) {
            if (Files.exists(folder.resolve(name))) {
                throw new BadInputException(folder.resolve(name) + " was not written by the grader, and would be"
                        + " overwritten. Move it, or choose another folder with --out.");
            }
        }
    }

    // A reader, or a run that is cut short, never meets half a file.
    private void replace(String name, String text) throws IOException {
        Path draft = folder.resolve("." + name + ".draft");
        Files.write(draft, text.getBytes(StandardCharsets.UTF_8));
        Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private static String csv(Table table) {
        for (StringColumn column : table.stringColumns()) {
            for (int row = 0; row < column.size(); row++) {
                column.set(row, inert(column.get(row)));
            }
        }
        StringWriter csv = new StringWriter();
        table.write().csv(csv);
        return csv.toString();
    }

    /** A spreadsheet runs an entry that starts like a formula, unless an apostrophe comes first. */
    private static String inert(String entry) {
        String text = TerminalText.of(entry).strip();
        return !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
}
