package sudoku.classroom.marking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.Teams;
import sudoku.grader.assignment.HandPart;
import sudoku.grader.sheet.Sheet;

/** All that the instructor has entered in the three sheets. */
public final class HandEntries {
    private final Map<String, List<Adjustment>> adjustments = new HashMap<>();
    private final MarksSheet marks;
    private final LatenessSheet lateness;

    /**
     * Reads the sheets. A faulty row is refused.
     *
     * @param sheets those that have any entries
     * @param students the ids that they may name
     */
    public HandEntries(Map<HandSheet, Sheet> sheets, List<HandPart> parts, List<String> students, Teams teams) {
        ClassList names = new ClassList(new Ids(students), teams);
        for (ClassList.StudentRow row : rowsOf(sheets.get(HandSheet.ADJUSTMENTS), names)) {
            adjustments.computeIfAbsent(row.student(), none -> new ArrayList<>()).add(Adjustment.in(row));
        }
        marks = new MarksSheet(Optional.ofNullable(sheets.get(HandSheet.MARKS)), parts, names);
        lateness = new LatenessSheet(rowsOf(sheets.get(HandSheet.LATENESS), names));
    }

    /** The student's adjustments, in the sheet's order. */
    public List<Adjustment> adjustmentsOf(String student) {
        return adjustments.getOrDefault(student, List.of());
    }

    /** The marks by hand. */
    public MarksSheet marks() {
        return marks;
    }

    /** The extensions, and how late work was. */
    public LatenessSheet lateness() {
        return lateness;
    }

    private static List<ClassList.StudentRow> rowsOf(Sheet sheet, ClassList names) {
        return sheet == null ? List.of() : names.rowsOf(sheet);
    }
}
