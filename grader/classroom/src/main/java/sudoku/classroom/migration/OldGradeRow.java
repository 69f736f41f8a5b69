package sudoku.classroom.migration;

import java.util.List;
import sudoku.classroom.record.SavedScore;
import sudoku.classroom.roster.Numbers;
import sudoku.grader.sheet.Sheet;
import sudoku.grader.submission.Student;

/**
 * One student's row of an old {@code grades.csv}.
 *
 * @param maximum 0 if the table does not have them
 */
record OldGradeRow(Student student, double score, double maximum, List<String> flags, boolean lostLatePoints) {
    /** For a student of whom only the score is known. */
    static OldGradeRow ofScore(String id, double score) {
        return new OldGradeRow(new Student(id), score, 0, List.of(), false);
    }

    static OldGradeRow read(String id, Sheet sheet, Sheet.Row row) {
        Student.Status status = statusCalled(sheet.text(row, "status"));
        Student student = new Student(id, sheet.text(row, "name"), status, sheet.text(row, "team"));
        double score = Numbers.parse(sheet.text(row, "score")).orElse(0);
        double maximum = Numbers.parse(sheet.text(row, "max score")).orElse(0);
        List<String> flags = List.of(sheet.text(row, "flags").split("; "));
        boolean lostLatePoints = !sheet.text(row, "points lateness").isEmpty();
        return new OldGradeRow(student, score, maximum, flags, lostLatePoints);
    }

    boolean isMissing() {
        return student.status() == Student.Status.MISSING;
    }

    /** The old table has no e-mail address, page or reason for a score to wait. The next grading fills those in. */
    SavedScore toSavedScore(long uploadId, long batch) {
        SavedScore.Score points = new SavedScore.Score(score, score, maximum);
        return new SavedScore(student, "", "", uploadId, batch, SavedScore.State.SCORED, points, "");
    }

    private static Student.Status statusCalled(String word) {
        for (Student.Status status : Student.Status.values()) {
            if (status.word().equals(word)) {
                return status;
            }
        }
        return Student.Status.HANDED_IN;
    }
}
