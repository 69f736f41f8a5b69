package sudoku.grader.gradebook;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;
import sudoku.grader.files.TextDecoder;
import sudoku.grader.grade.Outcome;
import sudoku.grader.grade.Points;
import sudoku.grader.submission.Student;

/** Reads back what {@code grades.csv} and {@code results.csv} say of each student. */
public final class SavedGrades {
    /**
     * One student of the saved results.
     *
     * @param score such as {@code 80 of 100}
     * @param noSolver why there was no solver to run, if there was none
     */
    public record GradeRow(Student student, String score, List<String> flags, Optional<String> noSolver) {
        /** The share of the points that they earned, if the row has both numbers. */
        public OptionalDouble share() {
            double[] numbers = Stream.of(score.split(" of ")).flatMapToDouble(each -> Numbers.parse(each).stream())
                    .toArray();
            return numbers.length == 2 && numbers[1] > 0 ? OptionalDouble.of(numbers[0] / numbers[1])
                    : OptionalDouble.empty();
        }
    }

    private SavedGrades() {
    }

    /**
     * Everyone who has a row in the folder's {@code grades.csv}, or a score. The scores have the ids exactly, where a
     * spreadsheet may have changed those in the tables.
     */
    public static List<GradeRow> read(Path folder, Map<String, Double> scores, TextDecoder decoder) {
        Ids ids = new Ids(scores.keySet());
        Map<String, String> noSolver = new HashMap<>();
        sheetAt(folder.resolve("results.csv"), decoder).ifPresent(sheet -> sheet.rows().stream()
                .filter(row -> sheet.text(row, "outcome").equals(Outcome.NO_SOLVER.toString()))
                .forEach(row -> noSolver.putIfAbsent(idOf(sheet, row, ids), sheet.text(row, "detail"))));
        Map<String, GradeRow> rows = new TreeMap<>();
        scores.forEach((id, score) -> rows.put(id,
                new GradeRow(new Student(id), Points.text(score), List.of(), Optional.ofNullable(noSolver.get(id)))));
        sheetAt(folder.resolve("grades.csv"), decoder).ifPresent(sheet -> sheet.rows().forEach(row -> {
            String id = idOf(sheet, row, ids);
            // A row with no score behind it is the instructor's own, such as an average.
            if (scores.isEmpty() || scores.containsKey(id)) {
                rows.put(id, new GradeRow(new Student(id, sheet.text(row, "name"), statusOf(sheet.text(row, "status")),
                        sheet.text(row, "team")),
                        sheet.text(row, "score") + " of " + sheet.text(row, "max score"),
                        List.of(sheet.text(row, "flags").split("; ")), Optional.ofNullable(noSolver.get(id))));
            }
        }));
        return List.copyOf(rows.values());
    }

    private static Optional<Sheet> sheetAt(Path file, TextDecoder decoder) {
        return Optional.of(file).filter(Files::exists)
                .map(present -> Sheet.read(present, decoder,  row -> row.columnOf("student").isPresent(), "student"));
    }

    private static String idOf(Sheet sheet, Sheet.Row row, Ids ids) {
        String written = sheet.text(row, "student");
        return ids.find(written).orElse(written);
    }

    static Student.Status statusOf(String word) {
        return Stream.of(Student.Status.values()).filter(status -> status.word().equals(word)).findFirst()
                .orElse(Student.Status.HANDED_IN);
    }
}
