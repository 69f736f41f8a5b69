package sudoku.grader.lesson;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import sudoku.grader.cells.Declared;
import sudoku.grader.notebook.NotebookCell;
import sudoku.grader.notebook.NotebookFile;

/** The notebooks that are made from a lesson. None has outputs, which would give predictions and answers away. */
public record LessonCopies(LessonFile file) {
    /** What the page says that stands in for a lesson. */
    public static final String NOT_RELEASED = "This lesson has not been released yet. It will take this page's place.";

    private static final String FOLDED = "<details><summary>Answer</summary>\n\n```java\n%s\n```\n\n</details>";

    /** What a student gets: no hidden check, and each answer either folded away under its exercise or left out. */
    public NotebookFile forStudents(boolean withAnswers) {
        List<NotebookCell> kept = new ArrayList<>();
        List<NotebookCell> answers = new ArrayList<>();
        boolean awaitsItsCheck = false;
        for (NotebookCell cell : copy().cells()) {
            CellRole role = CellRole.of(cell);
            awaitsItsCheck = role == CellRole.EXERCISE || awaitsItsCheck && role != CellRole.CHECK;
            if (role == CellRole.ANSWER) {
                (withAnswers ? Optional.of(folded(cell)) : withoutTheAnswer(cell)).ifPresent(answers::add);
            } else if (role != CellRole.HIDDEN_CHECK) {
                kept.add(cell);
            }
            // The check comes straight after the exercise, though its author runs the answer in between.
            if (!awaitsItsCheck) {
                kept.addAll(answers);
                answers.clear();
            }
        }
        NotebookFile copy = copy().withCells(kept);
        if (file.lesson().exercises().stream()
                .anyMatch(each -> !each.hiddenChecks().isEmpty() || !withAnswers && !each.answer().isEmpty())) {
            copy.json().withObject("/metadata/course").put("format", LessonFile.FORMAT).put("stripped", true);
        }
        return copy;
    }

    /** The lesson as a student would hand it in with each exercise answered. Its cells keep the author's numbers. */
    public NotebookFile answered() {
        NotebookFile copy = copy();
        Iterator<LessonExercise> exercises = file.lesson().exercises().iterator();
        for (NotebookCell cell : copy.cells()) {
            CellRole role = CellRole.of(cell);
            if (role == CellRole.ANSWER) {
                cell.setSource(LessonFile.codeOf(cell));
                cell.json().put("cell_type", "code");
            } else if (role == CellRole.HIDDEN_CHECK
                    || role == CellRole.EXERCISE && isReplacedWhole(exercises.next())) {
                cell.setSource("");
            }
        }
        return copy;
    }

    /** What stands in for the lesson until it is released, so that links to it lead somewhere. */
    public NotebookFile placeholder() {
        NotebookFile copy = copy();
        NotebookCell notice = NotebookCell.ofText("not-released", "# " + file.title() + "\n\n" + NOT_RELEASED);
        return copy.withCells(List.of(notice));
    }

    private NotebookFile copy() {
        NotebookFile copy = new NotebookFile(file.notebook().json().deepCopy());
        copy.cells().forEach(NotebookCell::clearOutputs);
        return copy;
    }

    private static boolean isReplacedWhole(LessonExercise exercise) {
        return Declared.namesIn(exercise.answer()).containsAll(Declared.namesIn(exercise.stub()));
    }

    private static NotebookCell folded(NotebookCell answer) {
        return answer.isCode() ? NotebookCell.ofText(answer.id(), FOLDED.formatted(answer.code().strip())) : answer;
    }

    /** Text that is not tagged may have a hint beside the answer, and that stays. */
    private static Optional<NotebookCell> withoutTheAnswer(NotebookCell answer) {
        Matcher folded = CellRole.FOLDED_ANSWER.matcher(answer.source());
        if (answer.isCode() || !folded.find()) {
            return Optional.empty();
        }
        return Optional.of(folded.replaceAll("").strip()).filter(rest -> !rest.isEmpty())
                .map(rest -> NotebookCell.ofText(answer.id(), rest));
    }
}
