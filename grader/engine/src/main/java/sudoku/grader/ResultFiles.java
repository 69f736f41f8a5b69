package sudoku.grader;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.Paper;
import sudoku.grader.grade.Grade;
import sudoku.grader.gradebook.LatenessSheet;
import sudoku.grader.gradebook.MarksSheet;
import sudoku.grader.gradebook.Teams;
import sudoku.grader.kinds.Problem;
import sudoku.grader.report.ClassPage;
import sudoku.grader.report.Feedback;
import sudoku.grader.report.StaffPage;
import sudoku.grader.report.TableLayout;
import sudoku.grader.report.Tables;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentArchive;
import sudoku.grader.results.StudentResult;
import sudoku.grader.store.FileNames;
import sudoku.grader.store.OutputFolder;
import sudoku.grader.store.SourceCopies;
import sudoku.grader.submission.SourceFile;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;
import sudoku.grader.text.Csv;
import sudoku.grader.text.Workbooks;
import tech.tablesaw.api.Table;

/** Which file of an {@link OutputFolder} holds what. Several threads may share it. */
final class ResultFiles {
    private final OutputFolder folder;
    private final FileNames names;

    /** The files of a class of the students with these ids. */
    ResultFiles(OutputFolder folder, List<String> ids) {
        this.folder = folder;
        names = new FileNames(ids.stream());
    }

    /** The student's grade from an earlier run, if all that it depends on still has this key. */
    Optional<Grade> savedGrade(Student student, String key) {
        return folder.savedGrade(names.of(student.id()), key);
    }

    /** Keeps a grade for the next run, and the sources that earned it, a folder a student as JPlag reads them. */
    void save(Submission submission, String key, Grade grade) {
        String name = names.of(submission.student().id());
        writeSources("sources/" + name, submission.sources());
        folder.saveGrade(name, key, grade);
    }

    /** Keeps the code that every student was given, for JPlag to leave out. */
    void writeBaseCode(List<SourceFile> given) {
        writeSources("base-code", given);
    }

    /** Starts each sheet that the assignment needs the instructor to fill in. */
    void startSheets(Assignment assignment, List<StudentResult> results, Teams teams) {
        if (assignment.latePolicy().isPresent()) {
            folder.startSheet(LatenessSheet.NAME, LatenessSheet.HEADER);
        }
        if (!assignment.byHand().isEmpty()) {
            folder.startSheet(MarksSheet.NAME, MarksSheet.start(assignment.byHand(), toldApart(results), teams));
        }
    }

    /** The students, with an e-mail address after each name that two of them have. */
    private static List<Student> toldApart(List<StudentResult> results) {
        Map<String, Long> counts =
                results.stream().collect(Collectors.groupingBy(each -> each.student().name(), Collectors.counting()));
        return results.stream().map(each -> counts.get(each.student().name()) == 1 ? each.student()
                : each.student().called((each.student().name() + " " + each.standing().email()).strip())).toList();
    }

    /** Writes a student's own page, and the instructor's page on them. */
    void writePages(Paper paper, StudentResult result, List<SourceFile> sources, StudentArchive archive) {
        Feedback feedback = Feedback.of(paper, result);
        Path own = pageIn("feedback", result);
        folder.write(own.toString(), feedback.toPage(sources));
        folder.write(pageIn("staff", result).toString(), StaffPage.of(feedback, result, sources, archive, own));
    }

    /** Writes all that is about the class as a whole. */
    void write(GradedClass graded, Language language, List<String> notes) {
        List<Table> tables = new ArrayList<>(List.of(Tables.grades(graded), Tables.results(graded),
                Tables.summary(graded)));
        graded.paper().assignment().race().ifPresent(race -> tables.add(Tables.leaderboard(graded)));
        tables.forEach(table -> folder.write(table.name() + ".csv", Csv.of(table)));
        folder.write("grades.xlsx", Workbooks.of(tables));
        folder.write("summary.md", TableLayout.of(Tables.summary(graded, language)).toMarkdown() + "\n");
        folder.write("index.html", new ClassPage(graded, result -> pageIn("staff", result)).toHtml(language, notes));
        String hidden = graded.paper().problems().stream().filter(Problem::hidden)
                .map(problem -> problem.puzzle().listedAs(problem.name()))
                .collect(Collectors.joining());
        if (!hidden.isEmpty()) {
            folder.write("hidden-puzzles.txt", hidden);
        }
    }

    private Path pageIn(String place, StudentResult result) {
        return Path.of(place, names.of(result.student().id()) + ".html");
    }

    private void writeSources(String place, List<SourceFile> sources) {
        SourceCopies.forEach(sources, (name, text) -> folder.write(place + "/" + name, text));
    }
}
