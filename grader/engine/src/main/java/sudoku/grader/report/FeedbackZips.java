package sudoku.grader.report;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Paper;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.SiteEntry;
import sudoku.grader.submission.SourceFile;

/** The zips by which Moodle and Canvas return a whole class's feedback in one upload. */
public final class FeedbackZips {
    private final Paper paper;
    private final String name;
    private final Map<String, ZipBytes> zips = new TreeMap<>();

    /** Zips that are to be called {@code SITE-NAME.zip}. */
    public FeedbackZips(Paper paper, String name) {
        this.name = name;
        this.paper = paper;
    }

    /**
     * Adds the feedback on one upload, and says whether its site has a way to take it.
     *
     * @param authors one student, or the members of a team, who all get the same file
     */
    public boolean add(SiteEntry entry, List<StudentResult> authors, List<SourceFile> sources) {
        if (entry.site() == Site.MOODLE && entry.number().matches("\\d+")) {
            // With the last underscore, Moodle takes it both before and since version 4.1.
            zipFor(entry).add("x_" + entry.number() + "_assignsubmission_file_/feedback.html",
                    feedbackFor(authors).toPage(sources).getBytes(StandardCharsets.UTF_8));
            return true;
        }
        Optional<CanvasFeedback> file = CanvasFeedback.on(entry);
        file.ifPresent(each -> zipFor(entry).add(each.name(), each.content(feedbackFor(authors), sources)));
        return file.isPresent();
    }

    /** The bytes of each zip, by its name among the results. */
    public Map<String, byte[]> finish() {
        return zips.entrySet().stream().collect(Collectors.toMap(Map.Entry::getKey, zip -> zip.getValue().finish()));
    }

    private ZipBytes zipFor(SiteEntry entry) {
        return zips.computeIfAbsent(entry.site().displayName().toLowerCase(Locale.ROOT) + "-" + name + ".zip",
                none -> new ZipBytes());
    }

    private Feedback feedbackFor(List<StudentResult> authors) {
        return authors.size() == 1 ? Feedback.of(paper, authors.get(0)) : Feedback.ofTeam(paper, authors);
    }
}
