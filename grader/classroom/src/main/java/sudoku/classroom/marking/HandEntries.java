package sudoku.classroom.marking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.classroom.roster.IdFinder;
import sudoku.classroom.roster.Teams;
import sudoku.grader.assignment.HandPart;
import sudoku.grader.sheet.Sheet;

/**
 * All that the instructor has entered in the three sheets.
 *
 * @param adjustments by each student's id
 */
public record HandEntries(Map<String, List<Adjustment>> adjustments, MarksSheet marks, LatenessSheet lateness) {
    /**
     * Reads the sheets. A faulty row is refused.
     *
     * @param sheets those that have any entries
     * @param students the ids that they may name
     */
    public static HandEntries read(Map<HandSheet, Sheet> sheets, List<HandPart> parts, List<String> students,
            Teams teams) {
        KnownStudents known = new KnownStudents(new IdFinder(students), teams);
        Map<String, List<Adjustment>> adjustments = new HashMap<>();
        if (sheets.containsKey(HandSheet.ADJUSTMENTS)) {
            for (KnownStudents.StudentRow row : known.rowsOf(sheets.get(HandSheet.ADJUSTMENTS))) {
                adjustments.computeIfAbsent(row.student(), id -> new ArrayList<>()).add(Adjustment.in(row));
            }
        }
        MarksSheet marks = new MarksSheet(parts);
        if (sheets.containsKey(HandSheet.MARKS)) {
            marks.read(sheets.get(HandSheet.MARKS), known);
        }
        LatenessSheet lateness = new LatenessSheet();
        if (sheets.containsKey(HandSheet.LATENESS)) {
            lateness.read(sheets.get(HandSheet.LATENESS), known);
        }
        return new HandEntries(adjustments, marks, lateness);
    }

    /** The student's adjustments, in the sheet's order. */
    public List<Adjustment> adjustmentsOf(String student) {
        return adjustments.getOrDefault(student, List.of());
    }
}
