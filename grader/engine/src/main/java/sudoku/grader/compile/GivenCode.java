package sudoku.grader.compile;

import static sudoku.cells.code.Declared.freeNamesIn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.cells.code.Declared;
import sudoku.cells.code.JavaText;
import sudoku.cells.lesson.Lesson;
import sudoku.cells.shell.CellShell;
import sudoku.cells.shell.Piece;
import sudoku.grader.program.Remark;

/** The lesson's own helpers and data, as far as its checks use them. A check must not mean less in an edited copy. */
final class GivenCode {
    private final Lesson lesson;
    private final CellShell shell;
    private final RunAll run;
    private final List<Piece> pieces;
    private final Set<String> studentsNames;

    GivenCode(Lesson lesson, CellShell shell, RunAll run) {
        this.lesson = lesson;
        this.shell = shell;
        this.run = run;
        pieces = lesson.givenCells().stream()
                .flatMap(cell -> Piece.allOf(cell, shell.jshell().sourceCodeAnalysis()).stream()).toList();
        studentsNames = lesson.exercises().stream().flatMap(each -> each.ownNames().stream())
                .collect(Collectors.toSet());
    }

    /** Enters the instructor's version of all that the student may have changed, and says where they had. */
    Map<String, Remark> restore() {
        Set<String> used = usedByTheChecks();
        List<CellSnippet> changed = run.current().stream()
                .filter(each -> each.name().filter(used::contains).isPresent())
                .filter(each -> pieces.stream().noneMatch(piece -> isSame(piece, each))).toList();
        changed.forEach(each -> shell.drop(each.snippet()));
        List<CellSnippet> inForce = run.current();
        // Any statement may have changed a variable, so each is made afresh, by the statements that the lesson has.
        Set<String> variables = pieces.stream().flatMap(piece -> piece.declared().stream())
                .filter(declared -> declared.sort() == Declared.Sort.VARIABLE).map(Declared::name)
                .filter(used::contains).collect(Collectors.toSet());
        pieces.stream().filter(piece -> piece.words().contains("import") ? isMissing(piece, inForce)
                        : piece.declared().isEmpty() ? !Collections.disjoint(freeNamesIn(piece.source()), variables)
                        : declaresAny(piece, variables) || declaresAny(piece, used) && isMissing(piece, inForce))
                .forEach(piece -> run.addCell(piece.source()));
        Map<String, Remark> remarks = new LinkedHashMap<>();
        for (CellSnippet each : changed) {
            String name = each.name().orElseThrow();
            remarks.putIfAbsent(name, run.remarkAt(each.start(),
                    "The checks use " + name + ", so the lesson's own took the place of yours."));
        }
        return remarks;
    }

    /** Enters each method and class of the lesson's that is needed, and was deleted or broken. Says which. */
    List<String> supplyWhatIsLacked() {
        List<String> repairs = new ArrayList<>();
        // A lesson's helpers use those above them.
        for (int index = pieces.size() - 1; index >= 0; index--) {
            Piece piece = pieces.get(index);
            if (piece.isMovable() && declaresAny(piece, shell.lackedNames()) && !declaresAny(piece, studentsNames)
                    && isMissing(piece, run.current())) {
                run.addCell(piece.source());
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
        Set<String> names = freeNamesIn(check);
        usedByTheChecks().forEach(name -> pieces.stream().filter(piece -> declaresAny(piece, Set.of(name)))
                .forEach(piece -> names.addAll(freeNamesIn(piece.source()))));
        names.removeAll(studentsNames);
        pieces.forEach(piece -> piece.declared().forEach(declared -> names.remove(declared.name())));
        lesson.checks().forEach(each -> names.removeAll(Declared.namesIn(each.code())));
        return students.stream().flatMap(each -> each.name().stream()).filter(names::contains).distinct().toList();
    }

    private Set<String> usedByTheChecks() {
        Set<String> used = new HashSet<>();
        lesson.checks().forEach(check -> used.addAll(freeNamesIn(check.code())));
        for (int before = -1; before < used.size();) {
            used.removeAll(studentsNames);
            before = used.size();
            pieces.stream().filter(piece -> declaresAny(piece, used)).toList()
                    .forEach(piece -> used.addAll(freeNamesIn(piece.source())));
            used.removeAll(studentsNames);
        }
        used.removeIf(name -> pieces.stream().noneMatch(piece -> declaresAny(piece, Set.of(name))));
        return used;
    }

    private static boolean declaresAny(Piece piece, Set<String> names) {
        return piece.declared().stream().map(Declared::name).anyMatch(names::contains);
    }

    private static boolean isMissing(Piece piece, List<CellSnippet> inForce) {
        return inForce.stream().noneMatch(each -> isSame(piece, each));
    }

    private static boolean isSame(Piece piece, CellSnippet each) {
        return JavaText.withoutWhitespace(JavaText.withoutComments(piece.source()))
                .equals(JavaText.withoutWhitespace(JavaText.withoutComments(each.snippet().source())));
    }
}
