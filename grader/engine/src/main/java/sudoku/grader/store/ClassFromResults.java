package sudoku.grader.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.gradebook.GradeColumn;
import sudoku.grader.gradebook.GradebookImport;
import sudoku.grader.gradebook.MoodleImport;
import sudoku.grader.gradebook.MoodleWorksheet;
import sudoku.grader.gradebook.Roster;
import sudoku.grader.gradebook.SavedCanvasImport;
import sudoku.grader.gradebook.SavedGrades;
import sudoku.grader.gradebook.SentGrades;
import sudoku.grader.results.Language;
import sudoku.grader.submission.Origin;
import sudoku.grader.submission.Site;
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
        return work.map(submission -> new StudentRecord(submission, Origin.ofResults(written),
                Optional.of(row.score())));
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
        Optional<SavedCanvasImport> canvas = canvasImport();
        boolean japanese = folder.readText("summary.md").filter(text -> text.startsWith("| 方法")).isPresent();
        return new Settings(roster(canvas, worksheet()), worksheet(), Optional.empty(),
                canvas.map(SavedCanvasImport::heading).filter(title -> !title.equals(assignment.title())),
                canvas.isPresent() ? Set.of(Site.CANVAS) : Set.of(), Optional.empty(), List.of(),
                Optional.of(japanese ? Language.JA : Language.EN), List.of());
    }

    /** The grades that the gradebook files show to have been sent. */
    SentGrades sentGrades() {
        Map<String, Double> shares = new HashMap<>();
        rows.forEach((id, row) -> row.share().ifPresent(share -> shares.put(id, share)));
        SentGrades sent = SentGrades.none();
        canvasImport().ifPresent(saved -> sent.addAll(saved.grades()));
        worksheet().ifPresent(sheet -> sent.addAll(MoodleImport.gradesIn(sheet, shares)));
        return sent;
    }

    private Optional<SavedCanvasImport> canvasImport() {
        return existing(GradebookImport.fileFor(Site.CANVAS))
                .map(file -> SavedCanvasImport.read(file, assignment.decoder()));
    }

    private Optional<MoodleWorksheet> worksheet() {
        return existing(MoodleImport.FILE).map(file -> MoodleWorksheet.read(file, assignment.decoder()));
    }

    /** A roster, if the results show that there was one besides any worksheet. */
    private Optional<Roster> roster(Optional<SavedCanvasImport> canvas, Optional<MoodleWorksheet> worksheet) {
        Map<String, String> sections = canvas.map(SavedCanvasImport::sections).orElse(Map.of());
        Roster roster = new Roster(rows.values().stream().filter(row -> !row.flags().contains(Roster.STRANGER_FLAG))
                .map(SavedGrades.GradeRow::student).map(student -> new Roster.Member(student.id(), student.name(),
                        sections.getOrDefault(student.id(), ""), "", "")).toList());
        // A heading with Canvas's own id came from an export, and so did its maximum.
        Optional<GradeColumn> column = canvas.filter(saved -> saved.heading().matches(".+ \\(\\d+\\)"))
                .map(saved -> new GradeColumn(saved.heading(), saved.heading(), saved.maximum(), Map.of()));
        if (column.isPresent()) {
            return Optional.of(new Roster(roster.members(), Site.CANVAS, "ID", List.of(column.get())));
        }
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
