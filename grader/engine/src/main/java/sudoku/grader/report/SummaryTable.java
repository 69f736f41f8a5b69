package sudoku.grader.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.common.text.TableLayout;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import tech.tablesaw.api.Table;

/** Makes the table of the 1994 report: the methods that a class used, and the problems that each solved. */
final class SummaryTable {
    private static final Comparator<Group> ORDER = Comparator.comparing(Group::method).thenComparing(Group::solved);

    /** Students share a row when both their method and their solved problems agree. */
    private record Group(MethodLabel method, String solved) {
        static Group of(StudentResult result) {
            List<String> solved = result.grade().solvedProblems().stream().map(Object::toString).toList();
            return new Group(result.label(), String.join(",", solved));
        }
    }

    private SummaryTable() {
    }

    static Table of(GradedClass graded, Language language) {
        Map<Group, List<Grade>> grades = new TreeMap<>(ORDER);
        for (StudentResult result : graded.results()) {
            grades.computeIfAbsent(Group.of(result), group -> new ArrayList<>()).add(result.grade());
        }
        TableBuilder<Group> table = new TableBuilder<>("summary", List.copyOf(grades.keySet()));
        table.addText(language.choose("method", "方法"),
                row -> language.choose(row.method().text(), row.method().japanese()));
        table.addWholeNumbers(language.choose("students", "人数"), row -> grades.get(row).size());
        table.addText(language.choose("solvable_problems", "解答可能問題"), Group::solved);
        Assignment assignment = graded.problemSet().assignment();
        if (assignment.hasCosts()) {
            table.addNumbers(language.choose("mean_total_cost", "平均総コスト"), row -> meanTotalCostOf(grades.get(row)));
        }
        table.addText(TableLayout.NOTE_COLUMN, row -> notesOn(row.method(), assignment, language));
        return table.build();
    }

    /** Only those with a valid answer to every problem have a total. If nobody has, the cell is empty. */
    private static double meanTotalCostOf(List<Grade> grades) {
        LongSummaryStatistics totals = new LongSummaryStatistics();
        for (Grade grade : grades) {
            if (grade.totalCost().isPresent()) {
                totals.accept(grade.totalCost().getAsLong());
            }
        }
        return totals.getCount() == 0 ? Double.NaN : Math.round(totals.getAverage());
    }

    private static String notesOn(MethodLabel method, Assignment assignment, Language language) {
        if (assignment.puzzles().isEmpty()) {
            return "";
        }
        return assignment.puzzles().get().notes().stream()
                .filter(note -> note.method().equals(method))
                .map(note -> language.choose(note.text(), note.japanese()))
                .collect(Collectors.joining(" "));
    }
}
