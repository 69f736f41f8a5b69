package sudoku.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.apache.commons.io.file.PathUtils;
import sudoku.cells.code.SourceFile;
import sudoku.common.files.NotebookFolder;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.intake.Intake;
import sudoku.grader.submission.Submission;

/**
 * A class to be graded, in a temporary folder. Its students take turns among some programs, and each has code of their
 * own added, so that no two compile to the same. None loops for ever: a plain script would never finish.
 */
record MadeUpClass(Assignment assignment, Path folder, List<Path> students) implements AutoCloseable {
    static MadeUpClass of(Assignment assignment, int size) throws IOException {
        Path folder = Files.createTempDirectory("class");
        List<List<SourceFile>> programs = programsFor(assignment);
        List<Path> students = new ArrayList<>();
        for (int number = 0; number < size; number++) {
            Path student = Files.createDirectories(folder.resolve("handed-in/student-" + number));
            for (SourceFile source : programs.get(number % programs.size())) {
                Files.writeString(student.resolve(source.name()), source.text().replaceFirst("}\\s*$",
                        Matcher.quoteReplacement("static int own%d(int n) { return n * %<d; } }".formatted(number))));
            }
            students.add(student);
        }
        return new MadeUpClass(assignment, folder, students);
    }

    /** Gives each student the starter's notebook in place of their files, with a cell for each of those. */
    void turnIntoNotebooks() throws IOException {
        ObjectMapper json = new ObjectMapper();
        Path starter = NotebookFolder.list(assignment.folder().starter()).get(0);
        for (Path student : students) {
            JsonNode notebook = json.readTree(starter.toFile());
            ArrayNode cells = (ArrayNode) notebook.get("cells");
            for (SourceFile source : assignment.folder().javaFilesIn(student)) {
                String code = source.text().replaceAll("(?m)^(package |import (sudoku|java.util)\\.)\\w+;", "");
                cells.insertObject(2).put("cell_type", "code").put("source", code);
                Files.delete(student.resolve(source.path()));
            }
            json.writeValue(student.resolve(starter.getFileName()).toFile(), notebook);
        }
    }

    /** The command that grades them all, from nothing. */
    List<String> gradeCommand() throws IOException {
        return Programs.course("grade", folder.resolve("handed-in"), "--assignment", assignment.source().path(),
                "--out",
                Files.createTempDirectory(folder, "results"));
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    /** The example class; or else the model solution, and the same with each of its rules left out in turn. */
    private static List<List<SourceFile>> programsFor(Assignment assignment) {
        if (assignment.source().exampleClass().isPresent()) {
            return Intake.of(assignment).readClass(assignment.source().exampleClass().orElseThrow()).stream()
                    .map(Submission::sources)
                    .toList();
        }
        SourceFile model = assignment.folder().javaFilesIn(assignment.folder().solution()).get(0);
        List<List<SourceFile>> programs = new ArrayList<>(List.of(List.of(model), List.of(model)));
        model.text().lines().filter(line -> line.contains("progress |="))
                .forEach(rule -> programs.add(List.of(new SourceFile(model.path(), model.text().replace(rule, "")))));
        return programs;
    }
}
