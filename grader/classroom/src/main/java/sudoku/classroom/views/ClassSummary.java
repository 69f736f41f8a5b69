package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.cells.lesson.WrittenQuestion;
import sudoku.common.text.TableLayout;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.Verdict;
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
        } else if (graded.problemSet().assignment().isAllWritten()) {
            return TableLayout.of(byQuestion(graded));
        } else if (!hasMethods(graded)) {
            return TableLayout.of(byPuzzleAndTask(graded));
        }
        TableLayout table = TableLayout.of(Tables.summary(graded, language));
        if (graded.problemSet().assignment().hasCosts()) {
            table = table.withFootnote(language.choose(
                    "A problem is solvable if it earns all its points. The total cost is that of all the problems.",
                    "満点を得た問題を解答可能とする。総コストは全問題の合計。"));
        }
        return withKeyToNumbers(table, graded.problemSet().problems());
    }

    /** Whether the assignment tells students' methods apart. */
    static boolean hasMethods(GradedClass graded) {
        return graded.problemSet().assignment().kind().isPresent()
                && graded.results().stream().noneMatch(result -> result.label().equals(MethodLabel.ANY));
    }

    /** The table numbers the problems. A footnote gives their names, unless those are just the numbers again. */
    private static TableLayout withKeyToNumbers(TableLayout table, List<Problem> problems) {
        List<String> key = new ArrayList<>();
        boolean isNeeded = false;
        for (int number = 1; number <= problems.size(); number++) {
            String name = problems.get(number - 1).name();
            key.add(number + " = " + name);
            if (!name.equals("problem-" + number)) {
                isNeeded = true;
            }
        }
        return isNeeded ? table.withFootnote(TerminalText.of(String.join(", ", key))) : table;
    }

    private static Table byQuestion(GradedClass graded) {
        StringColumn names = StringColumn.create("question");
        IntColumn toMark = IntColumn.create("still_to_mark");
        for (WrittenQuestion question : graded.problemSet().assignment().questions()) {
            long count = graded.results().stream().filter(each -> each.unmarked().contains(question.name())).count();
            names.append(question.name());
            toMark.append((int) count);
        }
        return Table.create("questions", names, toMark);
    }

    private static Table byPuzzleAndTask(GradedClass graded) {
        Map<String, Integer> passes = new LinkedHashMap<>();
        for (StudentResult result : graded.results()) {
            Grade grade = result.grade();
            for (Verdict verdict : grade.verdicts()) {
                count(passes, verdict.puzzle(), verdict.isFull());
            }
            for (TaskResult task : grade.tasks()) {
                count(passes, task.name(), task.passed());
            }
            for (Credit credit : grade.credits()) {
                if (credit.isTheGraders()) {
                    count(passes, credit.name(), credit.points() >= credit.worth());
                }
            }
        }
        int handedIn = graded.handedIn().size();
        return Table.create("parts", StringColumn.create("part", passes.keySet()),
                IntColumn.create("full_points", passes.values().stream().mapToInt(Integer::intValue)),
                IntColumn.create("lost_points", passes.values().stream().mapToInt(passed -> handedIn - passed)));
    }

    /** A part that nobody passed still gets its row. */
    private static void count(Map<String, Integer> passes, String part, boolean passed) {
        passes.merge(part, passed ? 1 : 0, Integer::sum);
    }
}
