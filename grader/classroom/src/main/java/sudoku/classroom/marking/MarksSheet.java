package sudoku.classroom.marking;

import java.text.Collator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.classroom.roster.Numbers;
import sudoku.classroom.roster.Teams;
import sudoku.common.errors.BadInputException;
import sudoku.grader.assignment.HandPart;
import sudoku.grader.grade.Points;
import sudoku.grader.results.HandMark;
import sudoku.grader.sheet.Csv;
import sudoku.grader.sheet.Sheet;
import sudoku.grader.submission.Student;

/** The instructor's marks and comments for the parts that are marked by hand. */
public final class MarksSheet {
    /** A part's heading, such as {@code report (of 20)}. The groups are its name, and what its marks are out of. */
    private static final Pattern HEADING = Pattern.compile("(?i)(.*?)(?:[ _]?\\(of[ _]?(.*)\\))?");

    private final List<HandPart> parts;
    private final Map<Place, HandMark> marks = new HashMap<>();
    private final Set<HandPart> withTheirMaximum = new HashSet<>();

    /** Where a mark is written: in the student's own row, or in their team's. */
    private record Place(String student, HandPart part, boolean isTeamsRow) { }

    MarksSheet(Optional<Sheet> sheet, List<HandPart> parts, ClassList students) {
        this.parts = parts;
        if (sheet.isPresent()) {
            for (HandPart part : parts) {
                read(sheet.get(), part, students);
            }
        }
    }

    /** The sheet as the grader starts it, with a row for each student or team. */
    public static String blank(List<HandPart> parts, List<Student> students, Teams teams) {
        List<String> headings = new ArrayList<>(List.of("student", "name"));
        for (HandPart part : parts) {
            headings.add(headingOf(part));
            headings.add(part.name() + " comment");
        }
        List<Student> byName = new ArrayList<>(students);
        byName.sort(Comparator.comparing(Student::label, Collator.getInstance(Locale.ROOT)));
        Map<String, String> namesByOwner = new LinkedHashMap<>();
        for (Student student : byName) {
            boolean hasATeam = !student.team().isEmpty() && teams.memberWith(student.id()).isPresent();
            namesByOwner.merge(hasATeam ? student.team() : student.id(), student.name(),
                    (some, more) -> some + "; " + more);
        }
        List<List<String>> rows = new ArrayList<>(List.of(headings));
        namesByOwner.forEach((owner, names) -> {
            List<String> row = new ArrayList<>(List.of(Csv.inert(owner), Csv.inert(names)));
            row.addAll(Collections.nCopies(2 * parts.size(), ""));
            rows.add(row);
        });
        // Excel takes a CSV file for UTF-8 only if it starts with this mark.
        return "\uFEFF" + Csv.of(rows);
    }

    /** The words by which the record knows a mark that has been given. */
    public static String entryOf(HandMark mark) {
        return "the mark for " + mark.part().name() + ": " + mark.points().getAsDouble() + " " + mark.comment();
    }

    /** The error for marks that were given when their part was worth other points. */
    public static BadInputException outOfAnother(String maximum, HandPart part) {
        return new BadInputException("The marks for " + part.name() + " were given out of " + maximum + ", and that"
                + " part is now worth " + Points.text(part.points()) + ". Bring them up to date in your sheet of marks,"
                + " and then make their heading '" + headingOf(part) + "'.");
    }

    /** Whether the part's heading says what its marks are out of. */
    public boolean statesMaximumOf(HandPart part) {
        return withTheirMaximum.contains(part);
    }

    /** The student's mark for each part. What their own row has goes before what their team's has. */
    public List<HandMark> of(String student) {
        List<HandMark> found = new ArrayList<>();
        for (HandPart part : parts) {
            HandMark blank = new HandMark(part, OptionalDouble.empty(), "");
            HandMark own = marks.getOrDefault(new Place(student, part, false), blank);
            HandMark shared = marks.getOrDefault(new Place(student, part, true), blank);
            found.add(new HandMark(part, own.points().isPresent() ? own.points() : shared.points(),
                    own.comment().isEmpty() ? shared.comment() : own.comment()));
        }
        return found;
    }

    private void read(Sheet sheet, HandPart part, ClassList students) {
        int column = columnOf(sheet, part);
        int comments = sheet.header().columnOf(part.name().toLowerCase(Locale.ROOT) + " comment", "comment").orElse(-1);
        Sheet filled = sheet.keeping(row -> !row.at(column).isEmpty() || !row.at(comments).isEmpty());
        OptionalDouble stated = Numbers.parse(headingAt(sheet, column).replaceFirst("$2"));
        if (stated.equals(OptionalDouble.of(Points.rounded(part.points())))) {
            withTheirMaximum.add(part);
        } else if (stated.isPresent() && filled.rows().stream().anyMatch(row -> !row.at(column).isEmpty())) {
            throw outOfAnother(Points.text(stated.getAsDouble()), part);
        }
        for (ClassList.StudentRow row : students.rowsOf(filled)) {
            HandMark mark = new HandMark(part, markIn(row, column, part), row.row().raw(comments).strip());
            HandMark earlier = marks.put(new Place(row.student(), part, row.isTeamsRow()), mark);
            if (earlier != null && !earlier.equals(mark)) {
                throw row.mistake("another row also marks the " + part.name() + " of " + row.student() + ".");
            }
        }
    }

    private static OptionalDouble markIn(ClassList.StudentRow row, int column, HandPart part) {
        String written = row.row().at(column);
        double points = Numbers.parse(written).orElse(-1);
        if (!written.isEmpty() && (points < 0 || points > part.points())) {
            throw row.mistake("the mark for " + part.name() + " must be a number from 0 to "
                    + Points.text(part.points()) + ", not '" + written + "'.");
        }
        return written.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(points);
    }

    private static int columnOf(Sheet sheet, HandPart part) {
        String name = Normalizer.normalize(part.name(), Normalizer.Form.NFKC);
        for (int column = 0; column < sheet.header().cells().size(); column++) {
            Matcher heading = headingAt(sheet, column);
            if (heading.matches() && heading.group(1).replace('_', ' ').equalsIgnoreCase(name)) {
                return column;
            }
        }
        throw sheet.mistake(sheet.header(), "add the columns '" + part.name() + "' and '" + part.name()
                + " comment', since the assignment has that part.");
    }

    /** A keyboard for Japanese or Chinese types full-width brackets and digits. */
    private static Matcher headingAt(Sheet sheet, int column) {
        return HEADING.matcher(Normalizer.normalize(sheet.header().at(column), Normalizer.Form.NFKC));
    }

    private static String headingOf(HandPart part) {
        return part.name() + " (of " + Points.text(part.points()) + ")";
    }
}
