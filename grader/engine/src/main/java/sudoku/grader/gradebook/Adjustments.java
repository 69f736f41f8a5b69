package sudoku.grader.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sudoku.grader.grade.Credit;

/** Points that the instructor adds or takes away, and who is excused. */
public final class Adjustments {
    /** The sheet's name among the results, less its extension. */
    public static final String NAME = "adjustments";

    /** The sheet with no adjustment in it. */
    public static final String HEADER = "student,points,reason\n";

    private final Map<String, List<Credit>> byStudent = new HashMap<>();
    private final Set<String> excused = new HashSet<>();

    /** Reads the folder's sheet. Each row must name one of the students or teams, and give a reason. */
    public Adjustments(Path folder, ClassList students) {
        new HandSheet(folder, NAME, List.of("student", "points", "reason"), (sheet, row) -> true, students)
                .forEach((sheet, row, student, isTeamsRow) -> read(sheet, row, student));
    }

    /** The student's adjustments, in the sheet's order. */
    public List<Credit> of(String student) {
        return List.copyOf(byStudent.getOrDefault(student, List.of()));
    }

    /** Whether the assignment is not to count for the student. */
    public boolean excuses(String student) {
        return excused.contains(student);
    }

    private void read(Sheet sheet, Sheet.Row row, String student) {
        String reason = sheet.text(row, "reason");
        String written = sheet.text(row, "points");
        if (reason.isEmpty()) {
            throw sheet.mistake(row, "an adjustment needs a reason, which the student will see.");
        }
        if (written.equalsIgnoreCase("excused")) {
            excused.add(student);
            return;
        }
        double points = Numbers.parse(written).orElseThrow(() ->
                sheet.mistake(row, "'" + written + "' is not a number of points, such as 5 or -2.5, nor 'excused'."));
        byStudent.computeIfAbsent(student, none -> new ArrayList<>())
                .add(new Credit(Credit.Reason.ADJUSTMENT, "adjustment", points, 0, reason));
    }
}
