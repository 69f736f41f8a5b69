package sudoku.grader.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.gradebook.CanvasImport;
import sudoku.grader.gradebook.MoodleWorksheet;
import sudoku.grader.gradebook.Roster;
import sudoku.grader.gradebook.SavedGrades;
import sudoku.grader.results.Language;
import sudoku.grader.submission.Origin;
import sudoku.grader.submission.SourceFile;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;

/**
 * Rebuilds a class from the files that an instructor reads: the tables, the gradebook files and {@code sources/}.
 * They are all that version 1.0.0 kept, and all that is left if {@code .grader/} is lost.
 */
final class ClassFromResults {
    private static final List<String> INTAKE_FLAGS =
            List.of("toss-up: ", "not read: ", "rebuilt: ", StudentRecord.ORDER_FLAG);

    private final OutputFolder folder;
    private final Assignment assignment;
    private final Map<String, SavedGrades.GradeRow> rows = new TreeMap<>();
    private final FileNames names;

    ClassFromResults(OutputFolder folder, Assignment assignment) {
        this.folder = folder;
        this.assignment = assignment;
        SavedGrades.read(folder.path(), folder.lastScores(), assignment.decoder())
                .forEach(row -> rows.put(row.student().id(), row));
        FileNames inTables = new FileNames(rows.keySet().stream());
        // A run that was cut short has sources that no table mentions yet.
        Set<String> known = rows.keySet().stream().map(inTables::of).collect(Collectors.toSet());
        folder.foldersWrittenIn("sources").stream().filter(name -> !known.contains(name)).forEach(name ->
                rows.put(name, new SavedGrades.GradeRow(new Student(name), "Unknown", List.of(), Optional.empty())));
        names = new FileNames(rows.keySet().stream());
    }

    /** The ids of those who handed something in. */
    List<String> students() {
        return rows.values().stream().map(SavedGrades.GradeRow::student)
                .filter(student -> student.status() != Student.Status.MISSING).map(Student::id).toList();
    }

    /** The student's record, unless their code is not there. */
    Optional<StudentRecord> recordOf(String id) {
        SavedGrades.GradeRow row = rows.get(id);
        if (row == null) {
            return Optional.empty();
        }
        String place = "sources/" + names.of(id);
        List<SourceFile> sources = folder.readWritten(place).stream()
                .map(copy -> SourceCopies.original(copy.name(), copy.text())).toList();
        Optional<Submission> work = sources.isEmpty()
                ? row.noSolver().filter(why -> folder.isAsWritten(place))
                        .map(why -> Submission.unusable(row.student(), why))
                : Optional.of(new Submission(row.student(), sources, List.of(), doubtsOf(row, place, sources),
                        Optional.empty()));
        // A whole notebook differs from its excerpt, and is no older upload for that.
        long written = sources.stream().filter(source -> !source.isNotebook())
                .mapToLong(source -> folder.path().resolve(place).resolve(source.name()).toFile().lastModified())
                .max().orElse(0);
        return work.map(submission -> new StudentRecord(submission, Origin.ofResults(written), List.of(),
                Optional.empty(), Optional.of(row.score())));
    }

    /** Whether its students and their sources are exactly those of the assignment's example class. */
    boolean isExampleClass(Supplier<List<Submission>> exampleClass) {
        if (rows.isEmpty() || !Files.isDirectory(assignment.exampleClass())) {
            return false;
        }
        List<Submission> examples = exampleClass.get();
        return examples.size() == students().size() && examples.stream().allMatch(example ->
                recordOf(example.student().id()).filter(kept -> kept.hasCodeOf(example)).isPresent());
    }

    /** Settings that give the same gradebook files again. */
    Settings settings() {
        Optional<CanvasImport.Saved> canvas =
                existing(CanvasImport.FILE).map(file -> CanvasImport.read(file, assignment.decoder()));
        Optional<MoodleWorksheet> worksheet = existing(MoodleWorksheet.FILE)
                .map(file -> MoodleWorksheet.read(file, assignment.decoder()).withoutGradesOf(students()));
        boolean japanese = folder.readText("summary.md").filter(text -> text.startsWith("| 方法")).isPresent();
        return new Settings(roster(canvas.map(CanvasImport.Saved::sections).orElse(Map.of()), worksheet), worksheet,
                canvas.map(CanvasImport.Saved::title).filter(title -> !title.equals(assignment.title())),
                canvas.isPresent(), Optional.empty(), Optional.of(japanese ? Language.JA : Language.EN), List.of());
    }

    /** A roster, if the results show that there was one besides any worksheet. */
    private Optional<Roster> roster(Map<String, String> sections, Optional<MoodleWorksheet> worksheet) {
        Roster roster = new Roster(rows.values().stream().filter(row -> !row.flags().contains(Roster.STRANGER_FLAG))
                .map(SavedGrades.GradeRow::student).map(student -> new Roster.Member(student.id(), student.name(),
                        sections.getOrDefault(student.id(), ""), false)).toList(), false);
        boolean hasSections = sections.values().stream().anyMatch(section -> !section.isEmpty());
        boolean leftItsMark = worksheet.map(sheet -> !sheet.roster().accountsFor(roster))
                .orElse(roster.members().size() < rows.size() || students().size() < rows.size());
        return hasSections || leftItsMark ? Optional.of(roster) : Optional.empty();
    }

    private List<String> doubtsOf(SavedGrades.GradeRow row, String place, List<SourceFile> sources) {
        List<String> doubts = new ArrayList<>(row.flags().stream()
                .filter(flag -> INTAKE_FLAGS.stream().anyMatch(flag::startsWith)).toList());
        if (sources.stream().anyMatch(SourceFile::isNotebook)) {
            doubts.add("rebuilt: this is only the excerpt of the notebook that sources/ kept, so grade the download"
                    + " again");
        }
        if (!folder.isAsWritten(place)) {
            doubts.add("rebuilt: " + place + " has been changed since it was graded, so grade the download again");
        }
        return doubts;
    }

    private Optional<Path> existing(String name) {
        return Optional.of(folder.path().resolve(name)).filter(Files::exists);
    }
}
