package sudoku.classroom.views;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.decide.ClassFacts;
import sudoku.classroom.decide.GradedWork;
import sudoku.classroom.folder.OwnedFiles;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.marking.Adjustment;
import sudoku.classroom.marking.HandSheet;
import sudoku.classroom.marking.LatenessSheet;
import sudoku.classroom.marking.MarksSheet;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.Outcomes;
import sudoku.classroom.record.Standing;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.roster.Roster;
import sudoku.common.Parallel;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.kinds.Problem;
import sudoku.grader.report.Feedback;
import sudoku.grader.report.Tables;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import sudoku.grader.sheet.Csv;
import sudoku.grader.submission.Student;
import tech.tablesaw.api.Table;

/** Writes a class's pages and tables, and notes in the record what they show. */
public final class ResultFiles {
    private final ResultsFolder folder;
    private final ClassRecord record;
    private final OwnedFiles files;
    private final ClassFacts facts;
    private final List<String> everyone;
    private final FileNames names;

    /** The files of this class. */
    public ResultFiles(ResultsFolder folder, ClassFacts facts) {
        this.folder = folder;
        this.facts = facts;
        record = folder.record();
        files = folder.files();
        everyone = Stream.concat(facts.members().ids().stream(), record.uploads().everyone().stream()).distinct()
                .toList();
        names = new FileNames(everyone.stream());
    }

    /** Takes away all that was written for a class that is no more. */
    public static void clear(ResultsFolder folder) {
        folder.record().outcomes().clearStandings();
        folder.files().tidy();
        folder.writeManifest("", Map.of());
    }

    /**
     * Writes them all, and deletes those that only earlier runs needed.
     *
     * @param works in the order of the results
     * @param sharedCode what every student was given, for JPlag to leave out
     * @param notes what the instructor should know before posting
     */
    public void write(GradedClass grades, List<GradedWork> works, List<SourceFile> sharedCode, List<String> notes) {
        Parallel.map(grades.results(), result -> writePages(grades.problemSet(), result));
        Set<String> inTheClass = Set.copyOf(facts.members().ids());
        everyone.stream().filter(id -> !inTheClass.contains(id))
                .forEach(id -> new ArchiveFiles(record, files).write(id, names.of(id), Optional.empty()));
        writeSources("base-code", sharedCode);
        writeBlankSheets(grades.results());
        writeTables(grades, notes);
        files.tidy();
        folder.writeManifest(facts.assignment().name(), grades.results().stream()
                .collect(Collectors.toMap(result -> result.student().id(), result -> result.grade().score())));
        saveStandings(grades.results(), works);
    }

    /** Writes a student's own page, the staff's page on them, and their code as JPlag reads it. */
    private String writePages(ProblemSet problemSet, StudentResult result) {
        String id = result.student().id();
        Optional<StoredUpload> upload = facts.members().uploadOf(id);
        List<SourceFile> sources = upload.map(each -> record.uploads().load(each).sources()).orElse(List.of());
        writeSources("sources/" + names.of(id), sources);
        StudentArchive archive = new ArchiveFiles(record, files).write(id, names.of(id), upload);
        Feedback feedback = Feedback.of(problemSet, result);
        String own = pageIn("feedback", result);
        files.write(own, feedback.toPage(result.isExcused() ? List.of() : sources));
        files.write(pageIn("staff", result), new StaffPage(problemSet, result).toHtml(feedback, sources, archive, own));
        return id;
    }

    private void writeSources(String place, List<SourceFile> sources) {
        SourceCopies.forEach(sources, (name, text) -> files.write(place + "/" + name, text));
    }

    private void writeBlankSheets(List<StudentResult> results) {
        Assignment assignment = facts.assignment();
        writeBlank(HandSheet.ADJUSTMENTS, Adjustment.BLANK_SHEET);
        if (assignment.marking().latePolicy().isPresent()) {
            writeBlank(HandSheet.LATENESS, LatenessSheet.BLANK);
        }
        if (!assignment.marking().byHand().isEmpty()) {
            writeBlank(HandSheet.MARKS,
                    MarksSheet.blank(assignment.marking().byHand(), toldApart(results), record.settings().teams()));
        }
    }

    private void writeBlank(HandSheet sheet, String csv) {
        Path blank = folder.path().resolve(sheet.csvName());
        if (sheet.filesIn(folder.path()).stream().allMatch(blank::equals)) {
            files.writeUnlessChanged(sheet.csvName(), csv.getBytes(StandardCharsets.UTF_8));
        }
    }

    /** The students, with an e-mail address after each name that two of them have. */
    private static List<Student> toldApart(List<StudentResult> results) {
        Map<String, Long> counts =
                results.stream().collect(Collectors.groupingBy(each -> each.student().name(), Collectors.counting()));
        List<Student> students = new ArrayList<>();
        for (StudentResult result : results) {
            Student student = result.student();
            students.add(counts.get(student.name()) == 1 ? student
                    : student.called((student.name() + " " + result.standing().email()).strip()));
        }
        return students;
    }

    private void writeTables(GradedClass grades, List<String> notes) {
        Language language = record.settings().language();
        List<Table> tables =
                new ArrayList<>(List.of(Tables.grades(grades), Tables.results(grades), Tables.summary(grades)));
        if (grades.problemSet().assignment().race().isPresent()) {
            tables.add(Tables.leaderboard(grades));
        }
        tables.forEach(table -> files.write(table.name() + ".csv", Csv.of(table)));
        files.write("grades.xlsx", Workbooks.of(tables));
        files.write("summary.md", ClassSummary.of(grades, language).toMarkdown() + "\n");
        files.write("index.html",
                new ClassPage(grades, result -> Path.of(pageIn("staff", result))).toHtml(language, notes));
        String hidden = grades.problemSet().problems().stream().filter(Problem::hidden)
                .map(problem -> problem.puzzle().listedAs(problem.name())).collect(Collectors.joining());
        if (!hidden.isEmpty()) {
            files.write("hidden-puzzles.txt", hidden);
        }
    }

    /** These come last, so that the term never uses the scores of a run that was cut short. */
    private void saveStandings(List<StudentResult> results, List<GradedWork> works) {
        Outcomes outcomes = record.outcomes();
        Map<String, Roster.Member> listed = facts.members().roster()
                .map(roster -> roster.membersOf(facts.members().idsWithTheDropped())).orElse(Map.of());
        record.begin();
        outcomes.clearStandings();
        for (int index = 0; index < results.size(); index++) {
            StudentResult result = results.get(index);
            outcomes.add(Standing.of(result, works.get(index).record(), names.of(result.student().id())),
                    result.standing().holds());
        }
        for (Student dropped : facts.members().dropped()) {
            Roster.Member member = listed.get(dropped.id());
            outcomes.add(member == null ? Standing.ofDropped(dropped, "")
                    : Standing.ofDropped(dropped.called(member.name()), member.email()), List.of());
        }
        record.commit();
    }

    private String pageIn(String place, StudentResult result) {
        return place + "/" + names.of(result.student().id()) + ".html";
    }
}
