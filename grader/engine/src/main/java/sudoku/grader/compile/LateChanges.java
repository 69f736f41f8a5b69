package sudoku.grader.compile;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import jdk.jshell.Snippet;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;
import sudoku.cells.lesson.Lesson;
import sudoku.grader.program.Statement;

/** Finds the cells of a student's lesson that may spoil an answer above them: an old try, a stub or an experiment. */
record LateChanges(RunAll run, GivenCode given, Lesson lesson) {
    /** A line of each such cell, the last cell first. Takes the statements that the checks may depend on. */
    List<Integer> linesIn(SourceFile notebook, List<Statement> statements) {
        List<CellSnippet> entered = run.entered();
        Set<Integer> offsets = new TreeSet<>();
        for (CellSnippet each : entered) {
            boolean setsUp = statements.stream()
                    .anyMatch(other -> other.offset() == each.offset() && other.role() == Statement.Role.SET_UP);
            boolean isOwnChange = (setsUp || each.snippet().kind() == Snippet.Kind.IMPORT) && !given.has(each);
            if (isOwnChange || entered.stream().anyMatch(earlier -> isReplaced(earlier, each))) {
                offsets.add(each.start());
            }
        }
        for (StoppedCell stop : run.stoppedCells()) {
            if (entered.stream().anyMatch(earlier -> isLostTo(earlier, stop))) {
                offsets.add(stop.offset());
            }
        }
        Map<Integer, Integer> lineByCell = new TreeMap<>(Comparator.reverseOrder());
        offsets.stream().map(notebook::lineAt).forEach(line -> lineByCell.putIfAbsent(notebook.cellOf(line), line));
        return List.copyOf(lineByCell.values());
    }

    /** The lesson itself often declares a name twice, and its own answers pass all the same. */
    private boolean isReplaced(CellSnippet earlier, CellSnippet later) {
        return earlier.cell().number() < later.cell().number() && later.name().isPresent()
                && earlier.name().equals(later.name()) && !isAStub(earlier)
                && !(given.has(earlier) && given.has(later));
    }

    private boolean isLostTo(CellSnippet earlier, StoppedCell stop) {
        return earlier.cell().end() <= stop.offset() && earlier.name().filter(stop::seemsToDeclare).isPresent()
                && !isAStub(earlier);
    }

    private boolean isAStub(CellSnippet code) {
        String source = JavaText.withoutWhitespace(code.snippet().source());
        return source.contains("todo(")
                && lesson.exercises().stream().anyMatch(each -> JavaText.withoutWhitespace(each.stub())
                .contains(source));
    }
}
