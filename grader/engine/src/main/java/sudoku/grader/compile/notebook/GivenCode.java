package sudoku.grader.compile.notebook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import jdk.jshell.DeclarationSnippet;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.lesson.Lesson;
import sudoku.cells.lesson.LessonCheck;
import sudoku.cells.lesson.LessonExercise;
import sudoku.cells.shell.Piece;
import sudoku.grader.program.Remark;

/** The lesson's own helpers and data, as far as its checks use them. A check must not mean less in an edited copy. */
final class GivenCode {
    private final Lesson lesson;
    private final EnteredCode entered;
    private final List<Piece> pieces = new ArrayList<>();
    /** The names that the exercises ask the student to declare. */
    private final Set<String> studentsNames = new HashSet<>();
    /** By name, a remark on each declaration that was put back in place of the student's changed version. */
    private final Map<String, Remark> restored = new HashMap<>();

    GivenCode(Lesson lesson, EnteredCode entered) {
        this.lesson = lesson;
        this.entered = entered;
        for (String cell : lesson.givenCells()) {
            pieces.addAll(Piece.allOf(cell, entered.shell().jshell().sourceCodeAnalysis()));
        }
        for (LessonExercise exercise : lesson.exercises()) {
            studentsNames.addAll(exercise.ownNames());
        }
    }

    /** Enters the instructor's version of all that the checks use, and that the student may have changed. */
    void restore() {
        Set<String> used = usedByTheChecks();
        for (CellSnippet each : entered.inForce()) {
            if (used.contains(each.name()) && !has(each)) {
                entered.shell().drop(each.snippet());
                String why = "The checks use " + each.name() + ", so the lesson's own took the place of yours.";
                restored.putIfAbsent(each.name(), entered.remarkAt(each.start(), why));
            }
        }
        List<CellSnippet> inForce = entered.inForce();
        Set<String> variables = variablesAmong(used);
        for (Piece piece : pieces) {
            if (isToBeEnteredAgain(piece, used, variables, inForce)) {
                entered.addCell(piece.source());
            }
        }
    }

    /** The remarks on the restored declarations that a check uses, by itself or through the student's code. */
    List<Remark> restoredCodeReachedBy(String check) {
        if (restored.isEmpty()) {
            return List.of();
        }
        return entered.shell().reachedFrom(check).stream().map(DeclarationSnippet::name).distinct()
                .filter(restored::containsKey).map(restored::get).toList();
    }

    /** Enters each method and class of the lesson's that is needed, and was deleted or broken. Says which. */
    List<String> supplyWhatIsLacked() {
        List<String> repairs = new ArrayList<>();
        // A lesson's helpers use those above them, so putting one back may show that an earlier one is lacked.
        for (int index = pieces.size() - 1; index >= 0; index--) {
            Piece piece = pieces.get(index);
            if (piece.isMovable() && piece.declaresAny(entered.shell().lackedNames())
                    && !piece.declaresAny(studentsNames) && isMissing(piece, entered.inForce())) {
                entered.addCell(piece.source());
                repairs.add("Put back the lesson's " + piece.declared().get(0).name() + ", which your code needs.");
            }
        }
        return repairs;
    }

    /** Whether the lesson itself has this code. */
    boolean has(CellSnippet code) {
        return pieces.stream().anyMatch(piece -> isSame(piece, code));
    }

    /** The names in a check that these snippets declare, though neither the lesson nor an exercise does. */
    List<String> takenOverIn(String check, List<CellSnippet> students) {
        Set<String> names = Declared.freeNamesIn(check);
        names.addAll(namesUsedByDeclarationsOf(usedByTheChecks()));
        names.removeAll(studentsNames);
        names.removeAll(givenNames());
        for (LessonCheck each : lesson.checks()) {
            names.removeAll(Declared.namesIn(each.code()));
        }
        return students.stream().map(CellSnippet::name).filter(names::contains).distinct().toList();
    }

    /** Any statement may have changed a variable, so each is made afresh, by the statements that the lesson has. */
    private static boolean isToBeEnteredAgain(Piece piece, Set<String> used, Set<String> variables,
            List<CellSnippet> inForce) {
        if (piece.words().contains("import")) {
            return isMissing(piece, inForce);
        }
        if (piece.declared().isEmpty()) {
            return !Collections.disjoint(Declared.freeNamesIn(piece.source()), variables);
        }
        return piece.declaresAny(variables) || piece.declaresAny(used) && isMissing(piece, inForce);
    }

    /** The names of the given code that the checks use, directly or through other given code. */
    private Set<String> usedByTheChecks() {
        Set<String> used = new HashSet<>();
        Set<String> more = new HashSet<>();
        for (LessonCheck check : lesson.checks()) {
            more.addAll(Declared.freeNamesIn(check.code()));
        }
        more.removeAll(studentsNames);
        while (used.addAll(more)) {
            more = namesUsedByDeclarationsOf(used);
            more.removeAll(studentsNames);
        }
        used.retainAll(givenNames());
        return used;
    }

    private Set<String> namesUsedByDeclarationsOf(Set<String> names) {
        Set<String> used = new HashSet<>();
        for (Piece piece : pieces) {
            if (piece.declaresAny(names)) {
                used.addAll(Declared.freeNamesIn(piece.source()));
            }
        }
        return used;
    }

    private Set<String> givenNames() {
        return declarations().stream().map(Declared::name).collect(Collectors.toSet());
    }

    private Set<String> variablesAmong(Set<String> names) {
        return declarations().stream().filter(declared -> declared.sort() == Declared.Sort.VARIABLE)
                .map(Declared::name).filter(names::contains).collect(Collectors.toSet());
    }

    private List<Declared> declarations() {
        List<Declared> declarations = new ArrayList<>();
        for (Piece piece : pieces) {
            declarations.addAll(piece.declared());
        }
        return declarations;
    }

    private static boolean isMissing(Piece piece, List<CellSnippet> inForce) {
        return inForce.stream().noneMatch(each -> isSame(piece, each));
    }

    private static boolean isSame(Piece piece, CellSnippet each) {
        return JavaText.withoutCommentsOrWhitespace(piece.source())
                .equals(JavaText.withoutCommentsOrWhitespace(each.source()));
    }
}
