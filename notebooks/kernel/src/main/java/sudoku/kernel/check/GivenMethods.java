package sudoku.kernel.check;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.Snippet;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.lesson.Lesson;
import sudoku.cells.lesson.LessonFile;
import sudoku.common.Kit;
import sudoku.kernel.shell.CellRun;
import sudoku.kernel.shell.NotebookShell;
import sudoku.kernel.shell.Place;
import sudoku.kernel.shell.SnippetOrigins;
import sudoku.runtime.child.CallLog.LoggedCall;

/** Tells, during one check, which of the notebook's methods the lesson gave, and which the student wrote. */
final class GivenMethods {
    /** Finding the lesson is slow, and each of a check's cases asks. */
    private final Map<LoggedCall, Boolean> known = new HashMap<>();

    /** Whether this method of the notebook is the lesson's. */
    boolean isGiven(LoggedCall call) {
        return known.computeIfAbsent(call, GivenMethods::findWhetherGiven);
    }

    private static boolean findWhetherGiven(LoggedCall call) {
        NotebookShell shell = NotebookShell.current().orElseThrow();
        SnippetOrigins origins = shell.history().origins();
        StackTraceElement start = new StackTraceElement(call.owner(), call.method(), null, call.line());
        Optional<Snippet> declaration = origins.snippetOf(start);
        if (declaration.isEmpty()) {
            return false;
        }
        String check = shell.running().code();
        Optional<Lesson> lesson = kitsLessonWith(check);
        if (lesson.isPresent()) {
            return lesson.get().gives(declaration.get().source());
        }
        // With no original to compare with, the student's code is the cell that declares what the check calls.
        Optional<Place> place = origins.placeOf(start);
        return place.isPresent() && !declaresAnythingIn(check, place.get().cell());
    }

    private static Optional<Lesson> kitsLessonWith(String check) {
        for (Path file : Kit.current().lessons()) {
            Lesson lesson = LessonFile.read(file).lesson();
            if (lesson.checkedBy(check).isPresent()) {
                return Optional.of(lesson);
            }
        }
        return Optional.empty();
    }

    private static boolean declaresAnythingIn(String check, CellRun cell) {
        Set<String> checked = JavaText.words(JavaText.code(check));
        return Declared.namesIn(cell.code()).stream().anyMatch(checked::contains);
    }
}
