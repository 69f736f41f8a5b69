package sudoku.grader;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Paper;
import sudoku.grader.grade.Grade;
import sudoku.grader.gradebook.CanvasImport;
import sudoku.grader.gradebook.MoodleWorksheet;
import sudoku.grader.kinds.Problem;
import sudoku.grader.report.ClassPage;
import sudoku.grader.report.Feedback;
import sudoku.grader.report.TableLayout;
import sudoku.grader.report.Tables;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.Language;
import sudoku.grader.results.StudentResult;
import sudoku.grader.store.FileNames;
import sudoku.grader.store.OutputFolder;
import sudoku.grader.store.Settings;
import sudoku.grader.store.SourceCopies;
import sudoku.grader.submission.SourceFile;
import sudoku.grader.submission.Student;
import sudoku.grader.submission.Submission;
import sudoku.grader.text.Csv;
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
    void writeBaseCode(List<SourceFile> starter) {
        writeSources("base-code", starter);
    }

    /** Writes a student's page. */
    void write(Paper paper, StudentResult result) {
        folder.write("feedback/" + names.of(result.student().id()) + ".html", Feedback.of(paper, result).toPage());
    }

    /** Writes all that is about the class as a whole. */
    void write(GradedClass graded, Language language) {
        Tables.of(graded).forEach(this::write);
        if (graded.paper().assignment().race().isPresent()) {
            write(Tables.leaderboard(graded));
        }
        folder.write("summary.md", TableLayout.of(Tables.summary(graded, language)).toMarkdown() + "\n");
        folder.write("index.html", new ClassPage(graded, this::linkTo).toHtml(language));
        String hidden = graded.paper().problems().stream().filter(Problem::hidden)
                .map(problem -> problem.puzzle().listedAs(problem.name()))
                .collect(Collectors.joining());
        if (!hidden.isEmpty()) {
            folder.write("hidden-puzzles.txt", hidden);
        }
    }

    /** Writes the files for the course sites that the class is on. */
    void writeGradebooks(GradedClass graded, Settings settings, Consumer<String> warnings) {
        if (settings.needsCanvasFile()) {
            String title = settings.canvasTitle().orElse(graded.paper().assignment().title());
            folder.write(CanvasImport.FILE, CanvasImport.of(graded, title, settings.classList(), warnings));
        }
        settings.worksheet().ifPresent(sheet -> folder.write(MoodleWorksheet.FILE, sheet.filledIn(graded, warnings)));
    }

    private String linkTo(StudentResult result) {
        String name = names.of(result.student().id());
        return "feedback/" + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20") + ".html";
    }

    private void write(Table table) {
        folder.write(table.name() + ".csv", Csv.of(table));
    }

    private void writeSources(String place, List<SourceFile> sources) {
        SourceCopies.forEach(sources, (name, text) -> folder.write(place + "/" + name, text));
    }
}
