package sudoku.grader.gradebook;

import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.assignment.HandPart;
import sudoku.grader.grade.Points;
import sudoku.grader.results.HandMark;
import sudoku.grader.submission.Student;
import sudoku.grader.text.Csv;

/** The instructor's marks and comments for the parts that are marked by hand. */
public final class MarksSheet {
    /** The sheet's name among the results, less its extension. */
    public static final String NAME = "marks";

    private final List<HandPart> parts;
    private final Map<Place, HandMark> marks = new HashMap<>();

    /** Where a mark is written: in the student's own row, or in their team's. */
    private record Place(String student, HandPart part, boolean isTeamsRow) { }

    /** Reads the folder's sheet. A mark must be from 0 to its part's points. */
    public MarksSheet(Path folder, List<HandPart> parts, ClassList students) {
        this.parts = parts;
        new HandSheet(folder, NAME, List.of("student"), this::hasEntry, students).forEach(this::read);
    }

    /** The sheet as the grader starts it, with a row for each student or team. */
    public static String start(List<HandPart> parts, List<Student> students, Teams teams) {
        List<List<String>> rows = new ArrayList<>(List.of(Stream.concat(Stream.of("student", "name"), parts.stream()
                .flatMap(part -> Stream.of(part.name() + " (of " + Points.text(part.points()) + ")",
                        part.name() + " comment"))).toList()));
        Function<Student, String> ownerOf = student ->
                teams.memberWith(student.id()).isPresent() && !student.team().isEmpty() ? student.team() : student.id();
        students.stream().sorted(Comparator.comparing(Student::label, Collator.getInstance(Locale.ROOT)))
                .collect(Collectors.groupingBy(ownerOf, LinkedHashMap::new,
                        Collectors.mapping(Student::name, Collectors.joining("; "))))
                .forEach((owner, names) -> rows.add(Stream.concat(Stream.of(Csv.inert(owner), Csv.inert(names)),
                        Collections.nCopies(2 * parts.size(), "").stream()).toList()));
        // Excel takes a CSV file for UTF-8 only if it starts with this mark.
        return "\uFEFF" + Csv.of(rows);
    }

    /** The student's mark for each part. What their own row has goes before what their team's has. */
    public List<HandMark> of(String student) {
        return parts.stream().map(part -> {
            HandMark blank = new HandMark(part, OptionalDouble.empty(), "");
            HandMark own = marks.getOrDefault(new Place(student, part, false), blank);
            HandMark shared = marks.getOrDefault(new Place(student, part, true), blank);
            return new HandMark(part, own.points().isPresent() ? own.points() : shared.points(),
                    own.comment().isEmpty() ? shared.comment() : own.comment());
        }).toList();
    }

    private boolean hasEntry(Sheet sheet, Sheet.Row row) {
        return parts.stream().anyMatch(part -> !row.at(columnOf(sheet, part)).isEmpty()
                || !commentIn(sheet, row, part).isEmpty());
    }

    private void read(Sheet sheet, Sheet.Row row, String student, boolean isTeamsRow) {
        for (HandPart part : parts) {
            String written = row.at(columnOf(sheet, part));
            OptionalDouble points = Numbers.parse(written);
            if (!written.isEmpty() && points.stream().noneMatch(mark -> mark >= 0 && mark <= part.points())) {
                throw sheet.mistake(row, "the mark for " + part.name() + " must be a number from 0 to "
                        + Points.text(part.points()) + ", not '" + written + "'.");
            }
            HandMark mark = new HandMark(part, points, commentIn(sheet, row, part));
            boolean isBlank = written.isEmpty() && mark.comment().isEmpty();
            if (!isBlank && !marks.computeIfAbsent(new Place(student, part, isTeamsRow), none -> mark).equals(mark)) {
                throw sheet.mistake(row, "another row also marks the " + part.name() + " of " + student + ".");
            }
        }
    }

    private static String commentIn(Sheet sheet, Sheet.Row row, HandPart part) {
        return row.raw(sheet.header().columnOf(part.name().toLowerCase(Locale.ROOT) + " comment", "comment").orElse(-1))
                .strip();
    }

    /** The maximum in a heading is only a reminder. */
    private static int columnOf(Sheet sheet, HandPart part) {
        return IntStream.range(0, sheet.header().cells().size()).filter(column -> sheet.header().at(column)
                        .replaceFirst("(?i)[ _]?\\(of.*\\)$", "").replace('_', ' ').equalsIgnoreCase(part.name()))
                .findFirst().orElseThrow(() -> sheet.mistake(sheet.header(), "add the columns '" + part.name()
                        + "' and '" + part.name() + " comment', since the assignment has that part."));
    }
}
