package sudoku.classroom.migration;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.folder.OwnedFiles;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.record.Origin;
import sudoku.classroom.record.Outcomes;
import sudoku.classroom.record.Settings;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.Numbers;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.sites.GradeColumn;
import sudoku.classroom.sites.Moodle;
import sudoku.classroom.sites.SiteScale;
import sudoku.classroom.sites.Sites;
import sudoku.classroom.views.FileNames;
import sudoku.classroom.views.NotebookAsJava;
import sudoku.common.files.TextDecoder;
import sudoku.grader.grade.Flag;
import sudoku.grader.results.Language;
import sudoku.grader.sheet.Sheet;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;
import sudoku.runtime.child.Outcome;

/** The files that an instructor reads: the tables, the import files and {@code sources/}. 1.0.0 kept nothing else. */
final class OldTables {
    static final String CODE_IS_LOST = "The code has been lost.";

    private static final int CANVAS_GRADES = 3;

    private final ResultsFolder folder;
    private final TextDecoder decoder;
    private final Map<String, GradeRow> rows = new TreeMap<>();
    private final Map<String, String> whyNoSolver = new HashMap<>();

    /**
     * One student of {@code grades.csv}.
     *
     * @param maximum 0 if the table does not have them
     */
    record GradeRow(Student student, double score, double maximum, List<String> flags, boolean lostLatePoints) { }

    /** The manifest's scores have the ids exactly, where a spreadsheet may have changed those in the tables. */
    OldTables(ResultsFolder folder, Map<String, Double> scores, TextDecoder decoder) {
        this.folder = folder;
        this.decoder = decoder;
        Ids ids = new Ids(scores.keySet());
        scores.forEach((id, score) -> rows.put(id, new GradeRow(new Student(id), score, 0, List.of(), false)));
        sheetAt("grades.csv").ifPresent(sheet -> sheet.rows().forEach(row -> {
            String id = ids.find(sheet.text(row, "student")).orElse(sheet.text(row, "student"));
            // A row with no score behind it is the instructor's own, such as an average.
            if (scores.isEmpty() || scores.containsKey(id)) {
                rows.put(id, rowOf(id, sheet, row));
            }
        }));
        sheetAt("results.csv").ifPresent(sheet -> sheet.rows().stream()
                .filter(row -> sheet.text(row, "outcome").equals(Outcome.NO_SOLVER.toString()))
                .forEach(row -> whyNoSolver.putIfAbsent(
                        ids.find(sheet.text(row, "student")).orElse(sheet.text(row, "student")),
                        sheet.text(row, "detail"))));
    }

    /** Each student's row, by their id. */
    Map<String, GradeRow> rows() {
        return rows;
    }

    /** The ids of those who handed something in. A run that was cut short has sources that no table mentions yet. */
    List<String> handedIn() {
        List<String> ids = new ArrayList<>(rows.values().stream().map(GradeRow::student)
                .filter(student -> student.status() != Student.Status.MISSING).map(Student::id).toList());
        Set<String> known = rows.keySet().stream().map(this::folderOf).collect(Collectors.toSet());
        folder.files().namesIn("sources").stream().map(name -> name.split("/")[1]).distinct()
                .filter(name -> !known.contains(name)).forEach(ids::add);
        return ids;
    }

    /** A student's work, as far as {@code sources/} has it. */
    OldStudent studentWith(String id) {
        GradeRow row = rows.getOrDefault(id, new GradeRow(new Student(id), 0, 0, List.of(), false));
        String place = "sources/" + folderOf(id);
        List<SourceFile> sources = sourcesIn(place);
        List<Flag> doubts = new ArrayList<>(OldFlags.thatHold(row.flags().stream()
                .filter(flag -> flag.matches("(toss-up|not read|rebuilt|upload order): .*")).toList()));
        if (sources.stream().anyMatch(SourceFile::isNotebook)) {
            doubts.add(Flag.Kind.WHICH_UPLOAD.because("this is only the excerpt of the notebook that sources/ kept, so"
                    + " grade the download again"));
        }
        if (!folder.files().namesIn(place).stream().allMatch(folder.files()::isAsWritten)) {
            doubts.add(Flag.Kind.WHICH_UPLOAD.because(place + " has been changed since it was graded, so grade the"
                    + " download again"));
        }
        Submission submission = !sources.isEmpty()
                ? new Submission(row.student(), sources, List.of(), List.of(), Optional.empty())
                : Submission.unusable(row.student(), whyNoSolver.getOrDefault(id, CODE_IS_LOST));
        return new OldStudent(submission.withDoubts(doubts), Origin.NONE, "", List.of());
    }

    /** Copies the options that these files show. */
    void copySettingsInto(Settings settings, String ownTitle) {
        Path summary = folder.path().resolve("summary.md");
        if (Files.exists(summary) && new String(OwnedFiles.read(summary), StandardCharsets.UTF_8).startsWith("| 方法")) {
            settings.set(Settings.Name.LANGUAGE, Language.JA.name());
        }
        sheetAt("canvas.csv").map(sheet -> sheet.header().at(CANVAS_GRADES)).filter(title -> !title.equals(ownTitle))
                .ifPresent(title -> settings.set(Settings.Name.COLUMN, title));
        worksheet().ifPresent(sheet -> settings.setExport(Sites.MOODLE, sheet));
        List<Roster.Member> listed = rows.values().stream().filter(row -> !row.flags().contains("not on the roster"))
                .map(row -> new Roster.Member(row.student().id(), row.student().name(), "", "", "")).toList();
        Set<String> inTheWorksheet = settings.classList().map(list -> list.membersOf(rows.keySet()).keySet())
                .orElse(Set.of());
        boolean hadARoster = listed.size() < rows.size()
                || rows.values().stream().anyMatch(row -> row.student().status() == Student.Status.MISSING);
        if (hadARoster && !listed.stream().map(Roster.Member::id).collect(Collectors.toSet()).equals(inTheWorksheet)) {
            settings.setRoster(new Roster(listed, "student"));
        }
    }

    /** Copies the grades that the import files have. A worksheet's are the grader's only if they are its scores. */
    void copySentInto(Outcomes outcomes) {
        sheetAt("canvas.csv").ifPresent(sheet -> sheet.rows().stream().filter(row -> !sheet.text(row, "id").isEmpty())
                .forEach(row -> outcomes.addSentEarlier(sheet.text(row, "id"), row.at(CANVAS_GRADES), "")));
        Optional<GradeColumn> column = worksheet().map(sheet -> Sites.MOODLE.readExport(sheet, List.of()))
                .map(export -> export.columns().get(0)).filter(each -> each.scale().isPresent());
        column.ifPresent(filledIn -> filledIn.cells().forEach((id, cell) -> {
            GradeRow row = rows.get(id);
            if (row != null && row.maximum() > 0 && SiteScale.areSame(cell.grade(),
                    filledIn.scale().orElseThrow().gradeFor(row.score() / row.maximum()))) {
                String comment = Sites.MOODLE.isTheGraders(cell.comment()) ? cell.comment() : "";
                outcomes.addSentEarlier(id, cell.grade(), comment);
            }
        }));
    }

    /** The sources that the grader wrote to one of its folders. With no journal to go by, any may be its own. */
    private List<SourceFile> sourcesIn(String place) {
        List<Path> files = folder.files().namesIn(place).stream().map(folder.path()::resolve).toList();
        if (files.isEmpty()) {
            files = Migration.filesIn(folder.path().resolve(place), "(?!kept-\\d+-).*\\.java");
        }
        return files.stream().filter(Files::exists).map(file -> NotebookAsJava.original(file.getFileName().toString(),
                new String(OwnedFiles.read(file), StandardCharsets.UTF_8))).toList();
    }

    private String folderOf(String id) {
        return new FileNames(Stream.concat(rows.keySet().stream().filter(id::equalsIgnoreCase), Stream.of(id))
                .distinct()).of(id);
    }

    private static GradeRow rowOf(String id, Sheet sheet, Sheet.Row row) {
        Student.Status status = Stream.of(Student.Status.values())
                .filter(each -> each.word().equals(sheet.text(row, "status"))).findFirst()
                .orElse(Student.Status.HANDED_IN);
        return new GradeRow(new Student(id, sheet.text(row, "name"), status, sheet.text(row, "team")),
                Numbers.parse(sheet.text(row, "score")).orElse(0),
                Numbers.parse(sheet.text(row, "max score")).orElse(0),
                List.of(sheet.text(row, "flags").split("; ")), !sheet.text(row, "points lateness").isEmpty());
    }

    private Optional<Sheet> worksheet() {
        Path file = folder.path().resolve("moodle.csv");
        return Files.exists(file) ? Optional.of(Moodle.readWorksheet(file, decoder)) : Optional.empty();
    }

    private Optional<Sheet> sheetAt(String name) {
        Path file = folder.path().resolve(name);
        return Files.notExists(file) ? Optional.empty()
                : Optional.of(Sheet.read(file, decoder, row -> row.columnOf("student").isPresent(), "student"));
    }
}
