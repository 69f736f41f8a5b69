package sudoku.cells.lesson;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import sudoku.cells.code.Declared;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.errors.BadInputException;
import sudoku.common.text.Links;

/** The notebooks that are made from a lesson. None has outputs, which would give predictions and answers away. */
public record LessonCopies(LessonFile file) {
    /** What the page says that stands in for a lesson. */
    public static final String NOT_RELEASED = "This lesson has not been released yet. It will take this page's place.";

    private static final String FOLDED = "<details><summary>Answer</summary>\n\n```java\n%s\n```\n\n</details>";
    // Other tools keep outputs, notes and solutions in a notebook's metadata, so a copy has only what is named here.
    private static final List<String> NOTEBOOK_SETTINGS = List.of("kernelspec", "language_info", "course");
    private static final List<String> CELL_SETTINGS =
            List.of("tags", "jupyter", "jp-MarkdownHeadingCollapsed", "editable", "deletable", "slideshow");

    /** What a student gets: no hidden check, and each answer either folded away under its exercise or left out. */
    public NotebookFile forStudents(boolean withAnswers) {
        List<NotebookCell> kept = new ArrayList<>();
        List<NotebookCell> answers = new ArrayList<>();
        boolean awaitsItsCheck = false;
        for (NotebookCell cell : copy().cells()) {
            CellRole role = CellRole.of(cell);
            if (role == CellRole.EXERCISE || role == CellRole.CHECK) {
                awaitsItsCheck = role == CellRole.EXERCISE;
            }
            Optional<NotebookCell> shown = withAnswers ? Optional.of(cell) : withoutAnswers(cell);
            if (shown.isPresent() && role == CellRole.ANSWER) {
                answers.add(folded(shown.get()));
            } else if (shown.isPresent() && role != CellRole.HIDDEN_CHECK) {
                kept.add(shown.get());
            }
            // The check comes straight after the exercise, though its author runs the answer in between.
            if (!awaitsItsCheck) {
                kept.addAll(answers);
                answers.clear();
            }
        }
        for (NotebookCell cell : kept) {
            dropWhatIsNotShown(cell);
        }
        NotebookFile copy = copy().withCells(kept);
        if (leavesAnythingOut(withAnswers)) {
            copy.json().withObject("/metadata/course").put("format", LessonFile.FORMAT).put("stripped", true);
        }
        return copy;
    }

    /**
     * Makes sure that the students' copy without answers has none.
     *
     * @throws BadInputException if a cell may have one, and only its author can say
     */
    public void refuseDoubtfulCells() {
        DoubtfulCells doubts = new DoubtfulCells(file.lesson());
        List<NotebookCell> cells = file.notebook().cells();
        for (int index = 0; index < cells.size(); index++) {
            NotebookCell cell = cells.get(index);
            if (CellRole.isTaggedAsAnswer(cell) || CellRole.of(cell) == CellRole.HIDDEN_CHECK) {
                continue;
            }
            Optional<String> doubt = doubts.doubtAbout(cell);
            if (doubt.isPresent()) {
                throw file.mistake(index, doubt.get() + ", and this release is to have no answers. Put any answer in a"
                        + " cell that is tagged answer. If students may have this cell, tag it " + DoubtfulCells.KEEP
                        + ".");
            }
        }
    }

    /** The lesson as a student would hand it in with each exercise answered. Its cells keep the author's numbers. */
    public NotebookFile answered() {
        NotebookFile copy = copy();
        Iterator<LessonExercise> exercises = file.lesson().exercises().iterator();
        for (NotebookCell cell : copy.cells()) {
            CellRole role = CellRole.of(cell);
            if (role == CellRole.ANSWER) {
                cell.setSource(LessonReader.codeOf(cell));
                cell.json().put("cell_type", "code");
            } else if (role == CellRole.HIDDEN_CHECK) {
                cell.setSource("");
            } else if (role == CellRole.EXERCISE) {
                LessonExercise exercise = exercises.next();
                if (isReplacedWhole(exercise)) {
                    cell.setSource("");
                }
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

    private boolean leavesAnythingOut(boolean withAnswers) {
        boolean hasHiddenChecks = file.lesson().checks().stream().anyMatch(LessonCheck::hidden);
        boolean hasAnswers = file.lesson().exercises().stream().anyMatch(exercise -> !exercise.answer().isEmpty());
        return hasHiddenChecks || hasAnswers && !withAnswers;
    }

    /** The notebook without its outputs, or the settings of other tools. */
    private NotebookFile copy() {
        NotebookFile copy = new NotebookFile(file.notebook().json().deepCopy());
        copy.cells().forEach(NotebookCell::clearOutputs);
        if (copy.json().path("metadata") instanceof ObjectNode settings) {
            settings.retain(NOTEBOOK_SETTINGS);
        }
        return copy;
    }

    /** Whether the answer declares all that the stub does, so that nothing of the stub is needed. */
    private static boolean isReplacedWhole(LessonExercise exercise) {
        return Declared.namesIn(exercise.answer()).containsAll(Declared.namesIn(exercise.stub()));
    }

    private static NotebookCell folded(NotebookCell answer) {
        return answer.isCode() ? NotebookCell.ofText(answer.id(), FOLDED.formatted(answer.code().strip())) : answer;
    }

    /** Text that is not tagged may have a hint beside the answer, and that stays. */
    private Optional<NotebookCell> withoutAnswers(NotebookCell cell) {
        if (CellRole.isTaggedAsAnswer(cell)) {
            return Optional.empty();
        }
        String rest = new AnswerFilter(file.lesson()).sourceWithoutAnswers(cell);
        if (rest.equals(cell.source())) {
            return Optional.of(cell);
        }
        cell.setSource(rest.stripTrailing());
        return rest.isBlank() ? Optional.empty() : Optional.of(cell);
    }

    private static void dropWhatIsNotShown(NotebookCell cell) {
        if (cell.json().path("metadata") instanceof ObjectNode settings) {
            settings.retain(CELL_SETTINGS);
        }
        if (cell.json().path("attachments") instanceof ObjectNode attachments) {
            attachments.properties().removeIf(each -> !Links.usesAttachment(cell.source(), each.getKey()));
        }
    }
}
