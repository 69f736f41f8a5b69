package sudoku.grader;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.files.RealPath;
import sudoku.grader.gradebook.Adjustments;
import sudoku.grader.gradebook.LatenessSheet;
import sudoku.grader.gradebook.MarksSheet;
import sudoku.grader.gradebook.MoodleImport;
import sudoku.grader.gradebook.SavedScore;
import sudoku.grader.intake.OldResults;
import sudoku.grader.report.TermPage;
import sudoku.grader.store.ClassIndex;
import sudoku.grader.store.FileNames;
import sudoku.grader.store.OutputFolder;
import sudoku.grader.store.TermFolder;
import sudoku.grader.submission.Site;
import sudoku.grader.term.TermGrades;
import sudoku.grader.term.TermPart;
import sudoku.grader.text.Csv;
import sudoku.grader.text.Workbooks;

/** Reads folders of results as the parts of a term, and writes the term's gradebook. */
public final class TermRun {
    private TermRun() {
    }

    /** The results in this folder, with this weight. */
    public static TermPart partIn(Path folder, double weight, Consumer<String> news) {
        Map<String, Double> scores;
        try {
            scores = Files.isDirectory(folder) ? OutputFolder.lastScoresIn(folder) : Map.of();
        } catch (IOException e) {
            throw new BadInputException("Cannot read the results", e);
        }
        if (scores.isEmpty()) {
            throw new BadInputException(folder + " has no results. Name a folder that 'grade' has written to.");
        }
        long graded = folder.resolve("grading.json").toFile().lastModified();
        Stream.of(Adjustments.NAME, LatenessSheet.NAME, MarksSheet.NAME)
                .flatMap(name -> Stream.of(name + ".csv", name + ".xlsx")).map(folder::resolve)
                .filter(sheet -> sheet.toFile().lastModified() > graded).forEach(sheet ->
                        news.accept(sheet + " is newer than the last grading. Grade again, for its changes to count."));
        List<SavedScore> rows = SavedScore.allIn(folder, scores);
        boolean isMoodles = Files.exists(folder.resolve(MoodleImport.FILE))
                || ClassIndex.settingsIn(folder).sites().contains(Site.MOODLE);
        if (isMoodles && rows.size() > 1 && rows.stream().allMatch(row -> row.email().isEmpty())
                && rows.stream().map(row -> row.student().name()).filter(name -> !name.isEmpty()).distinct()
                .count() <= 1) {
            throw new BadInputException(folder + " was marked blind, so nothing says whose its scores are. Reveal the"
                    + " names on Moodle, and grade a fresh download with a fresh worksheet.");
        }
        return new TermPart(folder, weight, rows, isMoodles);
    }

    /** Writes the gradebook as a page, as CSV and as a workbook. */
    public static void write(TermGrades term, Path out, Consumer<String> news) {
        if (OldResults.contain(RealPath.of(out))) {
            throw new BadInputException(out + " holds an assignment's results. Give the term another --out.");
        }
        Map<Path, FileNames> names = term.parts().stream().collect(Collectors.toMap(TermPart::folder,
                part -> new FileNames(part.scores().stream().map(score -> score.student().id()))));
        TermPage page = new TermPage(term, (part, student) -> Stream.of("staff", "feedback")
                .map(place -> part.folder().resolve(place).resolve(names.get(part.folder()).of(student.id()) + ".html"))
                .filter(Files::exists).findFirst().map(file -> RealPath.of(out).relativize(RealPath.of(file))));
        TermFolder.write(out, Map.of("index.html", page.toHtml().getBytes(StandardCharsets.UTF_8),
                "term.csv", Csv.of(term.toTable()).getBytes(StandardCharsets.UTF_8),
                "term.xlsx", Workbooks.of(List.of(term.toTable(), term.toTableOfWeights()))), news);
    }
}
