package sudoku.grader.report;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.common.text.TableLayout;
import sudoku.grader.assignment.Assignment;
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
        Map<Group, Integer> students = new TreeMap<>(ORDER);
        for (StudentResult result : graded.results()) {
            students.merge(Group.of(result), 1, Integer::sum);
        }
        TableBuilder<Group> table = new TableBuilder<>("summary", List.copyOf(students.keySet()));
        table.addText(language.choose("method", "方法"),
                row -> language.choose(row.method().text(), row.method().japanese()));
        table.addWholeNumbers(language.choose("students", "人数"), students::get);
        table.addText(language.choose("solvable_problems", "解答可能問題"), Group::solved);
        Assignment assignment = graded.problemSet().assignment();
        table.addText(TableLayout.NOTE_COLUMN, row -> notesOn(row.method(), assignment, language));
        return table.build();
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
