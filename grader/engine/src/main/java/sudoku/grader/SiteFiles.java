package sudoku.grader;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.grader.assignment.Paper;
import sudoku.grader.gradebook.GradebookImport;
import sudoku.grader.gradebook.MoodleImport;
import sudoku.grader.gradebook.Posting;
import sudoku.grader.gradebook.SentGrades;
import sudoku.grader.report.FeedbackZips;
import sudoku.grader.results.StudentResult;
import sudoku.grader.store.ClassSubmissions;
import sudoku.grader.store.OutputFolder;
import sudoku.grader.store.Settings;
import sudoku.grader.store.StoredClass;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.SiteEntry;
import sudoku.grader.submission.SourceFile;

/** Writes all that goes back to the course sites: the grades to import, and the feedback to return. */
record SiteFiles(OutputFolder folder, StoredClass stored, Paper paper) {
    /**
     * Writes the files for the sites that the class is on.
     *
     * @param given the options of this run, as opposed to those that are remembered
     */
    Posting write(List<StudentResult> results, Settings given) {
        Settings settings = stored.index().settings();
        SentGrades sent = stored.sentGrades();
        boolean hasSentBefore = !sent.byStudent().isEmpty();
        Posting posting = new Posting(results, results.get(0).grade().worth(), sent);
        Map<String, String> files = new TreeMap<>();
        for (Site site : settings.gradebooks()) {
            new GradebookImport(site, settings.roster(), posting)
                    .toCsv(settings.column().orElse(paper.assignment().title()), settings.column().isPresent())
                    .ifPresent(csv -> files.put(GradebookImport.fileFor(site), csv));
        }
        settings.worksheet().flatMap(sheet -> new MoodleImport(sheet, posting).toCsv(settings.scaleStarts()))
                .ifPresent(csv -> files.put(MoodleImport.FILE, csv));
        if (settings.sites().contains(Site.MOODLE) && settings.worksheet().isEmpty()) {
            posting.note("Give Moodle's grading worksheet as --moodle. Without it there is no moodle.csv, and a team"
                    + " passes for one student.");
        }
        if (!files.isEmpty()) {
            if (hasSentBefore && given.classList().isEmpty() && settings.classList().isPresent()) {
                posting.note("The export or worksheet is that of an earlier run. If anyone has graded on the site"
                        + " since, give a fresh one before you upload " + String.join(" or ", files.keySet()) + ".");
            }
            // The record comes first, so that no grade can reach a site without it.
            stored.save(sent);
            files.forEach(folder::write);
        }
        if (settings.sites().contains(Site.CANVAS) || settings.sites().contains(Site.MOODLE)) {
            writeFeedback(posting);
        }
        return posting;
    }

    private void writeFeedback(Posting posting) {
        ClassSubmissions submissions = new ClassSubmissions(stored);
        Map<SiteEntry, List<StudentResult>> byUpload = posting.results().stream().filter(result -> !result.isMissing())
                .collect(Collectors.groupingBy(result -> submissions.of(result.student().id()).entry(),
                        LinkedHashMap::new, Collectors.toList()));
        FeedbackZips all = new FeedbackZips(paper, "feedback");
        // Canvas adds a comment for each file of each upload, so a second round must leave out the first's.
        boolean isSecondRound = posting.results().stream().anyMatch(posting::isUpToDate);
        FeedbackZips changed = new FeedbackZips(paper, "feedback-changed");
        List<String> unreachable = new ArrayList<>();
        // Someone who has left a team still has its number, and neither must get the other's feedback.
        Map<String, Long> uploadsByNumber =
                byUpload.keySet().stream().collect(Collectors.groupingBy(SiteEntry::number, Collectors.counting()));
        byUpload.forEach((entry, authors) -> {
            List<StudentResult> ready = authors.stream().filter(StudentResult::hasGradeToPost).toList();
            List<SourceFile> sources = submissions.of(authors.get(0).student().id()).submission().sources();
            if (!ready.isEmpty() && (uploadsByNumber.get(entry.number()) > 1 || !all.add(entry, authors, sources))) {
                ready.forEach(result -> unreachable.add(result.student().label()));
            } else if (isSecondRound && entry.site() == Site.CANVAS && !ready.stream().allMatch(posting::isUpToDate)) {
                changed.add(entry, authors, sources);
            }
        });
        all.finish().forEach(folder::write);
        changed.finish().forEach((name, zip) -> {
            folder.write(name, zip);
            posting.note("If you have returned feedback before, upload " + name + ": it has only the new grades'.");
        });
        posting.note("The site cannot return feedback to these, so send them their pages from feedback/",
                unreachable);
    }
}
