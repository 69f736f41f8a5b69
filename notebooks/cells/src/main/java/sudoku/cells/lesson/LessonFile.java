package sudoku.cells.lesson;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.TextDecoder;

/** A lesson's notebook. Any mistake in its tags is reported with the number of the cell. */
public record LessonFile(Path path, NotebookFile notebook, Lesson lesson) {
    /** The version of the tags and the metadata that this kit reads. */
    public static final int FORMAT = 1;

    private static final Pattern POINTS = Pattern.compile("(?i)\\s*points?\\b[-_:= ]*(.*)");
    private static final int LARGEST_FILE = 50_000_000;

    /** Reads a notebook that Jupyter or the kit has written, and so is in UTF-8. It need have no exercise. */
    public static LessonFile read(Path path) {
        return read(path, new TextDecoder(Optional.of(StandardCharsets.UTF_8), sentence -> { }));
    }

    /** Reads a notebook that a command was given. */
    public static LessonFile read(Path path, TextDecoder decoder) {
        try {
            if (Files.size(path) > LARGEST_FILE) {
                throw new BadInputException(path + " is larger than 50 MB. Clear its outputs, and save it again.");
            }
            NotebookFile notebook = NotebookFile.parse(path.toString(), decoder.read(path));
            if (notebook.json().at("/metadata/course/format").asInt(FORMAT) > FORMAT) {
                throw new BadInputException(path + " needs a newer kit; this one reads format " + FORMAT + ".");
            }
            return new LessonFile(path, notebook, new LessonFile(path, notebook, Lesson.NONE).parse());
        } catch (IOException e) {
            throw new BadInputException("Cannot read the lesson", e);
        }
    }

    /** Its file's name, without {@code .ipynb}. */
    public String name() {
        return FilenameUtils.getBaseName(path.toString());
    }

    /** Its first heading, or else its name. */
    public String title() {
        return notebook.cells().stream().filter(cell -> !cell.isCode()).flatMap(cell -> cell.source().lines())
                .filter(line -> line.startsWith("# ")).map(line -> line.substring(2).strip()).findFirst()
                .orElse(name());
    }

    /** Whether it is a copy from which answers or hidden checks have been taken. */
    public boolean isStripped() {
        return notebook.json().at("/metadata/course/stripped").asBoolean();
    }

    /** Refuses a check that has no tag. It may be meant to be hidden, and students would get it. */
    public void refuseUntaggedChecks() {
        for (int index = 0; index < notebook.cells().size(); index++) {
            NotebookCell cell = notebook.cells().get(index);
            String code = cell.isCode() && roleAt(index) == CellRole.OTHER ? JavaText.code(cell.code()) : "";
            if (JavaText.withoutWhitespace(code).contains("Example.check(") && lesson.exercises().stream()
                    .map(LessonExercise::name).anyMatch(JavaText.words(code)::contains)) {
                throw mistake(index, "checks an exercise, but has no tag. Tag it check or hidden-check.");
            }
        }
    }

    /** What the author should do about an exercise that has no answer, as a sentence. */
    public String adviceOnAnswering(LessonExercise exercise) {
        List<NotebookCell> cells = notebook.cells();
        for (int index = 0; index < cells.size(); index++) {
            NotebookCell cell = cells.get(index);
            if (!cell.source().contains("todo()") && Declared.isAnywhereIn(cell.source(), exercise.name())) {
                String how = cell.isCode() ? "Tag it answer, and keep it below the exercise."
                        : "Fold it under <summary>Answer</summary>, in a block that starts with ```java; or move it to"
                                + " a cell of code below the exercise, tagged answer.";
                return "Cell " + (index + 1) + " seems to have one that is not marked. " + how;
            }
        }
        return "Put one in a cell below it, tagged answer.";
    }

    /** The code of an answer, which in text is its block of Java. */
    static String codeOf(NotebookCell answer) {
        if (answer.isCode()) {
            return answer.code();
        }
        Optional<String> folded = FoldedBlock.answerIn(answer.code());
        return folded.isPresent() ? folded.get() : FoldedBlock.firstJavaIn(answer.code()).orElse("");
    }

    private Lesson parse() {
        List<NotebookCell> cells = notebook.cells();
        List<CellRole> roles = IntStream.range(0, cells.size()).mapToObj(this::roleAt).toList();
        int[] starts = IntStream.rangeClosed(0, cells.size())
                .filter(index -> index == cells.size() || roles.get(index) == CellRole.EXERCISE).toArray();
        IntStream.range(0, starts[0]).filter(index -> roles.get(index) != CellRole.OTHER && cells.get(index).isCode())
                .findFirst().ifPresent(index -> {
                    throw mistake(index, "belongs to no exercise. Tag the cell with the todo() above it: exercise.");
                });
        List<LessonExercise> exercises = new ArrayList<>();
        for (int next = 1; next < starts.length; next++) {
            LessonExercise exercise = exerciseIn(starts[next - 1], starts[next], roles);
            if (exercises.stream().map(LessonExercise::name).anyMatch(exercise.name()::equalsIgnoreCase)) {
                throw mistake(starts[next - 1], "is a second exercise on " + exercise.name() + ". Rename one.");
            }
            exercises.add(exercise);
        }
        refuseSharedVariables(roles);
        return new Lesson(codeIn(0, cells.size(), roles, CellRole.OTHER), exercises);
    }

    /** In the grader such a variable would be null, and a right answer would fail. */
    private void refuseSharedVariables(List<CellRole> roles) {
        Set<String> ofChecks = new HashSet<>();
        for (int index = 0; index < roles.size(); index++) {
            NotebookCell cell = notebook.cells().get(index);
            List<String> variables = !cell.isCode() ? List.of() : Declared.in(cell.code()).stream()
                    .filter(each -> each.sort() == Declared.Sort.VARIABLE).map(Declared::name).toList();
            variables.forEach(ofChecks::remove);
            if (roles.get(index) == CellRole.CHECK || roles.get(index) == CellRole.HIDDEN_CHECK) {
                Optional<String> shared =
                        Declared.freeNamesIn(cell.code()).stream().filter(ofChecks::contains).sorted().findFirst();
                if (shared.isPresent()) {
                    throw mistake(index, "uses " + shared.get() + ", a variable of another check. The grader runs each"
                            + " check by itself, so declare it here too, or in a cell with no tag.");
                }
                ofChecks.addAll(variables);
            }
        }
    }

    private LessonExercise exerciseIn(int start, int end, List<CellRole> roles) {
        NotebookCell cell = notebook.cells().get(start);
        List<String> checks = codeIn(start, end, roles, CellRole.CHECK);
        if (checks.size() != 1) {
            throw mistake(start, "is an exercise with " + checks.size() + " cells tagged check below it. It needs one."
                    + (checks.isEmpty() ? "" : " Does a cell between them lack the tag exercise?"));
        }
        String answer = String.join("\n", codeIn(start, end, roles, CellRole.ANSWER));
        Set<String> checked = JavaText.words(JavaText.code(checks.get(0)));
        String name = Declared.namesIn(cell.code() + ";\n" + answer).stream().filter(checked::contains).findFirst()
                .orElseThrow(() -> mistake(start, "is an exercise, but its check uses no method, class or variable"
                        + " that it declares."));
        return new LessonExercise(name, pointsOf(start), cell.code(), answer, checks.get(0),
                codeIn(start, end, roles, CellRole.HIDDEN_CHECK));
    }

    private List<String> codeIn(int start, int end, List<CellRole> roles, CellRole wanted) {
        List<NotebookCell> cells = notebook.cells();
        return IntStream.range(start, end).filter(index -> roles.get(index) == wanted).mapToObj(cells::get)
                .filter(cell -> cell.isCode() || wanted == CellRole.ANSWER).map(LessonFile::codeOf)
                .filter(code -> !code.isBlank()).toList();
    }

    private double pointsOf(int index) {
        String points = notebook.cells().get(index).tags().stream().map(POINTS::matcher).filter(Matcher::matches)
                .map(tag -> tag.group(1).strip()).findFirst().orElse("1");
        if (!points.matches("\\d{1,4}(\\.\\d+)?")) {
            throw mistake(index, "has a tag for points, but '" + points + "' is no number. Write it as points-2.5.");
        }
        return Double.parseDouble(points);
    }

    private CellRole roleAt(int index) {
        try {
            NotebookCell cell = notebook.cells().get(index);
            CellRole role = CellRole.of(cell);
            if (role != CellRole.EXERCISE && cell.tags().stream().anyMatch(POINTS.asMatchPredicate())) {
                throw mistake(index, "has a tag for points, which belongs on the cell that is tagged exercise.");
            }
            return role;
        } catch (IllegalArgumentException e) {
            throw mistake(index, e.getMessage());
        }
    }

    BadInputException mistake(int index, String cause) {
        String start = notebook.cells().get(index).source().strip().lines().findFirst().orElse("");
        return new BadInputException(path + ": cell " + (index + 1) + " (" + StringUtils.abbreviate(start, 40) + ") "
                + cause);
    }
}
