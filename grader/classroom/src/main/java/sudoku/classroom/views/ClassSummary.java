package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.common.text.TableLayout;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.kinds.Problem;
import sudoku.grader.report.Tables;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The one table that sums a class up: in the terminal, in {@code summary.md} and on the class page. */
public final class ClassSummary {
    private ClassSummary() {
    }

    /** The report's table of methods. Where methods are not told apart, it is how each puzzle or task went. */
    public static TableLayout of(GradedClass graded, Language language) {
        if (graded.problemSet().assignment().lesson().hasExercises()) {
            return TableLayout.of(Tables.exercises(graded));
        } else if (!hasMethods(graded)) {
            return TableLayout.of(byPuzzleAndTask(graded));
        }
        TableLayout table = TableLayout.of(Tables.summary(graded, language));
        List<Problem> problems = graded.problemSet().problems();
        List<String> key = new ArrayList<>();
        boolean isPlain = true;
        for (int number = 1; number <= problems.size(); number++) {
            String name = problems.get(number - 1).name();
            key.add(number + " = " + name);
            isPlain &= name.equals("problem-" + number);
        }
        return isPlain ? table : table.withFootnote(TerminalText.of(String.join(", ", key)));
    }

    /** Whether the assignment tells students' methods apart. */
    static boolean hasMethods(GradedClass graded) {
        return graded.problemSet().assignment().kind().isPresent()
                && graded.results().stream().noneMatch(result -> result.label().equals(MethodLabel.ANY));
    }

    private static Table byPuzzleAndTask(GradedClass graded) {
        Map<String, Integer> passed = new LinkedHashMap<>();
        for (StudentResult result : graded.results()) {
            Grade grade = result.grade();
            grade.verdicts().forEach(each -> passed.merge(each.puzzle(), each.credited() ? 1 : 0, Integer::sum));
            grade.tasks().forEach(each -> passed.merge(each.name(), each.passed() ? 1 : 0, Integer::sum));
            grade.credits().stream().filter(Credit::isTheGraders)
                    .forEach(each -> passed.merge(each.name(), each.points() >= each.worth() ? 1 : 0, Integer::sum));
        }
        int handedIn = graded.handedIn().size();
        return Table.create("parts", StringColumn.create("part", passed.keySet()),
                IntColumn.create("full_points", passed.values().stream().mapToInt(count -> count)),
                IntColumn.create("lost_points", passed.values().stream().mapToInt(count -> handedIn - count)));
    }
}
