package sudoku.grader.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.TestResult;
import sudoku.grader.results.Lateness;
import sudoku.grader.results.StudentArchive;
import sudoku.grader.results.StudentResult;
import sudoku.grader.results.StudentStanding;
import sudoku.grader.submission.SourceFile;
import sudoku.grader.text.Durations;
import sudoku.grader.text.Templates;
import sudoku.grader.text.TerminalText;

/** One student's page for the instructor: all that is kept of them, above the feedback that they get. */
public final class StaffPage {
    private static final Templates TEMPLATES = new Templates(StaffPage.class);
    private static final Path RESULTS = Path.of("..");

    private record Fact(String name, List<String> lines) { }

    private record FileGroup(String name, List<Link> files) { }

    private record StaffView(String name, List<Fact> facts, List<FileGroup> groups, Link studentsPage,
            Feedback feedback,
            List<Listing> listings, boolean hasImages) { }

    private StaffPage() {
    }

    /**
     * The page, for a folder within the results.
     *
     * @param feedbackPage the path of the student's own page within the results
     */
    public static String of(Feedback feedback, StudentResult result, List<SourceFile> sources, StudentArchive archive,
            Path feedbackPage) {
        return TEMPLATES.fill("staff-page", new StaffView(feedback.student(), factsOf(result), groupsOf(archive),
                Link.to("The student's own page", RESULTS.resolve(feedbackPage)), feedback, Listing.of(sources),
                feedback.hasImages()));
    }

    private static List<Fact> factsOf(StudentResult result) {
        Grade grade = result.grade();
        StudentStanding standing = result.standing();
        Lateness lateness = standing.lateness();
        return Stream.of(fact("Flags", grade.flags().stream()),
                fact("Not posted", result.pending().stream()),
                fact("On the site", standing.siteGrade().stream().map(own -> own.text() + ", given by hand")),
                fact("Team", Stream.of(result.student().team())),
                fact("E-mail", Stream.of(standing.email())),
                fact("Lateness", Stream.of(result.isMissing() ? "Nothing was handed in."
                        : StringUtils.defaultIfEmpty(lateness.inWords(),
                                lateness.by().isPresent() ? "On time." : "The download does not say."))),
                fact("Extension", Stream.of(lateness.extension()).filter(time -> !time.isZero())
                        .map(Durations::inWords)),
                fact("Adjustments", grade.credits().stream().filter(Credit::isAdjustment)
                        .map(credit -> Points.text(credit.points()) + ": " + credit.detail())),
                fact("Hidden tests failed", grade.tests().stream()
                        .filter(test -> grade.ran() && test.hidden() && !test.passed()).map(TestResult::name)))
                .filter(fact -> !fact.lines().isEmpty()).toList();
    }

    private static Fact fact(String name, Stream<String> lines) {
        return new Fact(name, lines.filter(line -> !line.isEmpty()).map(TerminalText::of).toList());
    }

    /** The newest first. */
    private static List<FileGroup> groupsOf(StudentArchive archive) {
        List<FileGroup> groups = new ArrayList<>();
        int uploads = archive.uploads().size();
        for (int number = uploads; number > 0; number--) {
            groups.add(new FileGroup(uploads == 1 ? "Files" : "Files of upload " + number
                    + (number == uploads ? ", the latest" : ""), linksTo(archive.uploads().get(number - 1))));
        }
        for (int number = archive.attempts().size(); number > 0; number--) {
            StudentArchive.EarlierAttempt attempt = archive.attempts().get(number - 1);
            groups.add(new FileGroup("Earlier attempt " + number + ": " + attempt.score(), linksTo(attempt.sources())));
        }
        return groups;
    }

    private static List<Link> linksTo(List<Path> files) {
        return files.stream().map(file -> Link.to(file.getFileName().toString(), RESULTS.resolve(file))).toList();
    }
}
