package sudoku.kernel.check;

import java.util.Collections;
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
import sudoku.kernel.shell.NotebookShell;
import sudoku.runtime.child.CallLog.LoggedCall;

/** Tells, during one check, which of the notebook's methods the lesson gave, and which the student wrote. */
final class GivenMethods {
    /** Finding the lesson is slow, and each of a check's cases asks. */
    private final Map<LoggedCall, Boolean> known = new HashMap<>();

    /** Whether this method of the notebook is the lesson's. */
    boolean include(LoggedCall call) {
        return known.computeIfAbsent(call, GivenMethods::isGiven);
    }

    private static boolean isGiven(LoggedCall call) {
        NotebookShell shell = NotebookShell.current().orElseThrow();
        StackTraceElement start = new StackTraceElement(call.owner(), call.method(), null, call.line());
        Optional<Snippet> declaration = shell.history().snippetOf(start);
        if (declaration.isEmpty()) {
            return false;
        }
        String check = shell.running().code();
        for (Lesson lesson : Kit.current().lessons().stream().map(LessonFile::read).map(LessonFile::lesson).toList()) {
            if (lesson.checkedBy(check).isPresent()) {
                return lesson.gives(declaration.get().source());
            }
        }
        // With no original to compare with, the student's code is the cell that declares what the check calls.
        Set<String> checked = JavaText.words(JavaText.code(check));
        return shell.history().placeOf(start)
                .filter(place -> Collections.disjoint(Declared.namesIn(place.cell().code()), checked)).isPresent();
    }
}
