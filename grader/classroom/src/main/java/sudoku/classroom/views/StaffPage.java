package sudoku.classroom.views;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.common.text.Durations;
import sudoku.common.text.Templates;
import sudoku.common.text.TerminalText;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Credit;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Points;
import sudoku.grader.report.Feedback;
import sudoku.grader.report.Listing;
import sudoku.grader.results.Lateness;
import sudoku.grader.results.StudentResult;
import sudoku.grader.results.StudentStanding;

/** One student's page for the instructor: all that is kept of them, above the feedback that they get. */
record StaffPage(ProblemSet problemSet, StudentResult result) {
    private static final Templates TEMPLATES = new Templates(StaffPage.class, Feedback.class);
    private static final Path RESULTS = Path.of("..");

    private record Fact(String name, List<String> lines) { }

    private record Hold(String flag, String remedy) { }

    private record FileGroup(String name, List<Link> files) { }

    /** A failure on a hidden puzzle or test, with the puzzle as the program got it if the fix does not have that. */
    private record HiddenFailure(Feedback.Fix fix, String given, boolean open) { }

    private record StaffView(String name, String id, List<Hold> holds, List<Fact> facts, List<FileGroup> groups,
            Link studentsPage, List<HiddenFailure> hidden, Feedback feedback, List<Listing> listings,
            boolean hasImages) { }

    /**
     * The page, for a folder within the results.
     *
     * @param feedbackPage the path of the student's own page within the results
     */
    String toHtml(Feedback feedback, List<SourceFile> sources, StudentArchive archive, String feedbackPage) {
        List<Hold> holds = result.standing().holds().stream()
                .map(flag -> new Hold(TerminalText.of(flag.toString()), flag.kind().remedy())).toList();
        List<HiddenFailure> hidden = hiddenFailures();
        boolean hasImages = feedback.hasImages() || hidden.stream().anyMatch(each -> !each.fix().image().isEmpty());
        return TEMPLATES.fill("staff-page", new StaffView(feedback.student(),
                HeldList.forAShell(result.student().id()), holds, facts(), groupsOf(archive),
                Link.to("The student's own page", RESULTS.resolve(feedbackPage)), hidden, feedback,
                Listing.of(sources), hasImages));
    }

    private List<Fact> facts() {
        Grade grade = result.grade();
        StudentStanding standing = result.standing();
        Stream<String> otherFlags = grade.flags().stream().filter(flag -> !standing.holds().contains(flag))
                .map(flag -> flag + (flag.holds() && result.scoreCounts() ? " (settled)" : ""));
        return Stream.of(fact("Flags", otherFlags),
                fact("Still to mark", result.unmarked().stream()),
                fact("Does not count", standing.excusal().stream()
                        .map(reason -> reason + " The score would be " + Points.outOf(grade.score(), grade.worth()))),
                fact("On the site", standing.siteGrade().stream().map(own -> own.text() + ", given by hand")),
                fact("Team", Stream.of(result.student().team())),
                fact("E-mail", Stream.of(standing.email())),
                fact("Lateness", Stream.of(latenessInWords())),
                fact("Extension", Stream.of(standing.lateness().extension()).filter(time -> !time.isZero())
                        .map(Durations::inWords)),
                fact("Adjustments", grade.credits().stream().filter(Credit::isAdjustment)
                        .map(credit -> Points.text(credit.points()) + ": " + credit.detail())))
                .filter(fact -> !fact.lines().isEmpty()).toList();
    }

    private String latenessInWords() {
        Lateness lateness = result.standing().lateness();
        if (result.isMissing()) {
            return "Nothing was handed in.";
        } else if (!lateness.inWords().isEmpty()) {
            return lateness.inWords();
        }
        return lateness.by().isPresent() ? "On time." : "The download does not say.";
    }

    private List<HiddenFailure> hiddenFailures() {
        List<HiddenFailure> failures = new ArrayList<>();
        for (Finding finding : result.grade().hiddenFindings()) {
            Feedback.Fix fix = Feedback.fixOf(finding, false);
            String given = problemSet.problems().stream().filter(problem -> finding.about().contains(problem.name()))
                    .map(problem -> problem.puzzle().text()).findFirst().orElse("");
            failures.add(new HiddenFailure(fix, fix.puzzle().isEmpty() ? given : "", failures.isEmpty()));
        }
        return failures;
    }

    private static Fact fact(String name, Stream<String> lines) {
        return new Fact(name, lines.filter(line -> !line.isEmpty()).map(TerminalText::of).toList());
    }

    /** The newest first. */
    private static List<FileGroup> groupsOf(StudentArchive archive) {
        List<FileGroup> groups = new ArrayList<>();
        int batches = archive.batches().size();
        for (int number = batches; number > 0; number--) {
            String name = number == batches ? "Files" : "Earlier files";
            groups.add(new FileGroup(name, linksTo(archive.batches().get(number - 1))));
        }
        for (int number = archive.attempts().size(); number > 0; number--) {
            StudentArchive.EarlierAttempt attempt = archive.attempts().get(number - 1);
            groups.add(new FileGroup("Other code " + number + ": " + attempt.score(), linksTo(attempt.sources())));
        }
        return groups;
    }

    private static List<Link> linksTo(List<Path> files) {
        return files.stream().map(file -> Link.to(file.getFileName().toString(), RESULTS.resolve(file))).toList();
    }
}
