package sudoku.cli.lab;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.Kit;

/**
 * A notebook, read for its exercises. An exercise is three cells: one tagged {@code exercise}, its check, and the text
 * that holds its hint and answer. So the answer that is tested is the very one that the student reads.
 */
record Lesson(String name, NotebookFile notebook) {
    private static final Pattern HINT_AND_ANSWER = Pattern.compile(
            "<summary>Hint</summary>\\s*\\S.*<summary>Answer</summary>\\s*```java\n(.*?)```", Pattern.DOTALL);

    /** An exercise, named after the method that it asks for. */
    record Exercise(int cell, String name, String check, String answer) { }

    static List<Lesson> all() throws IOException {
        List<Lesson> lessons = new ArrayList<>();
        for (Path file : Kit.current().notebooks()) {
            lessons.add(new Lesson(file.getFileName().toString(), NotebookFile.read(file)));
        }
        return lessons;
    }

    static List<Lesson> withExercises() throws IOException {
        return all().stream().filter(lesson -> lesson.name().startsWith("lesson-")).toList();
    }

    static Lesson named(String start) throws IOException {
        return all().stream().filter(each -> each.name().startsWith(start)).findFirst().orElseThrow();
    }

    /** A notebook for the course kernel that has just these cells of code. */
    static NotebookFile notebookOf(List<String> sources) throws IOException {
        ObjectNode json = all().get(0).notebook().json();
        ArrayNode cells = json.putArray("cells");
        for (String source : sources) {
            ObjectNode cell = cells.addObject().put("cell_type", "code").put("id", "cell-" + cells.size());
            cell.put("source", source).putObject("metadata");
            new NotebookCell(cell).clearOutputs();
        }
        return new NotebookFile(json);
    }

    List<Exercise> exercises() {
        List<NotebookCell> cells = notebook.cells();
        return IntStream.range(0, cells.size())
                .filter(index -> cells.get(index).tags().contains("exercise"))
                .mapToObj(index -> new Exercise(index, find(Pattern.compile("(\\w+)\\("), cells.get(index)),
                        cells.get(index + 1).source(), find(HINT_AND_ANSWER, cells.get(index + 2))))
                .toList();
    }

    @Override
    public String toString() {
        return name;
    }

    private String find(Pattern pattern, NotebookCell cell) {
        Matcher matcher = pattern.matcher(cell.source());
        if (!matcher.find()) {
            throw new AssertionError(name + " has no " + pattern + " in this cell:\n" + cell.source());
        }
        return matcher.group(1);
    }
}
