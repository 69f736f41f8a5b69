package sudoku.grader.compile.notebook;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import jdk.jshell.Snippet;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.Lesson;
import sudoku.grader.program.Statement;

/** Finds the cells of a student's lesson that may spoil an answer above them: an old try, a stub or an experiment. */
record LateChanges(EnteredCode entered, GivenCode given, Lesson lesson) {
    /** A line of each such cell, the last cell first. Takes the statements that the checks may depend on. */
    List<Integer> lines(List<Statement> statements) {
        List<CellSnippet> snippets = entered.allOfTheStudents();
        Set<Integer> setUp = offsetsOfSetUp(statements);
        List<Integer> offsets = new ArrayList<>();
        for (CellSnippet each : snippets) {
            boolean isOwnChange = (setUp.contains(each.offset()) || each.is(Snippet.Kind.IMPORT)) && !given.has(each);
            if (isOwnChange || snippets.stream().anyMatch(earlier -> isReplaced(earlier, each))) {
                offsets.add(each.start());
            }
        }
        for (StoppedCell stop : entered.stoppedCells()) {
            if (snippets.stream().anyMatch(earlier -> isLostTo(earlier, stop))) {
                offsets.add(stop.offset());
            }
        }
        return firstLineByCell(offsets, entered.notebook());
    }

    /** Where the statements are that may change something which the graded code reads. */
    static Set<Integer> offsetsOfSetUp(List<Statement> statements) {
        return statements.stream().filter(each -> each.role() == Statement.Role.SET_UP).map(Statement::offset)
                .collect(Collectors.toSet());
    }

    /** For each cell that has any of these offsets, the line of the first. The last cell comes first. */
    static List<Integer> firstLineByCell(List<Integer> offsets, SourceFile notebook) {
        Map<Integer, Integer> lineByCell = new TreeMap<>(Comparator.reverseOrder());
        for (int offset : offsets) {
            int line = notebook.lineAt(offset);
            lineByCell.merge(notebook.cellOf(line), line, Math::min);
        }
        return List.copyOf(lineByCell.values());
    }

    private boolean isReplaced(CellSnippet earlier, CellSnippet later) {
        boolean isRedeclaredBelow = earlier.cell().number() < later.cell().number() && later.isDeclaration()
                && earlier.name().equals(later.name());
        // The lesson itself often declares a name twice, and its own answers pass all the same.
        return isRedeclaredBelow && !isAStub(earlier) && !(given.has(earlier) && given.has(later));
    }

    private boolean isLostTo(CellSnippet earlier, StoppedCell stop) {
        return earlier.cell().end() <= stop.offset() && stop.seemsToRedeclare(earlier) && !isAStub(earlier);
    }

    private boolean isAStub(CellSnippet code) {
        return JavaText.withoutWhitespace(code.source()).contains("todo(")
                && lesson.exercises().stream().anyMatch(exercise -> exercise.stubHas(code.source()));
    }
}
