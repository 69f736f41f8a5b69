package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import sudoku.classroom.decide.ClassFacts;
import sudoku.classroom.decide.Decision;
import sudoku.classroom.decide.Gradebook;
import sudoku.classroom.folder.ResultsFolder;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.roster.Names;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Export;
import sudoku.classroom.sites.FeedbackFile;
import sudoku.classroom.sites.GradeColumn;
import sudoku.classroom.sites.ImportFile;
import sudoku.classroom.sites.NewGrade;
import sudoku.classroom.sites.SiteReference;
import sudoku.classroom.sites.SiteScale;
import sudoku.classroom.sites.ZipBytes;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Points;
import sudoku.grader.report.Feedback;
import sudoku.grader.results.StudentResult;
import sudoku.grader.sheet.Csv;

/** Writes what goes back to the course site: the grades to import, and the feedback to return. */
public final class SiteFiles {
    private final ResultsFolder folder;
    private final ProblemSet problemSet;
    private final ClassFacts facts;
    private final Decision decision;
    private final List<String> notes = new ArrayList<>();

    /** The files for a class on which this has been decided. */
    public SiteFiles(ResultsFolder folder, ProblemSet problemSet, ClassFacts facts, Decision decision) {
        this.folder = folder;
        this.problemSet = problemSet;
        this.facts = facts;
        this.decision = decision;
    }

    /**
     * Writes them, and gives what to know before uploading them, as sentences.
     *
     * @param hasExport whether this run was given the site's export. An older one does not show what is there now.
     */
    public List<String> write(boolean hasExport) {
        if (hasExport) {
            writeImport(facts.export().orElseThrow());
        } else {
            askForAnExport();
        }
        for (CourseSite site : facts.members().sites()) {
            if (site.takesFeedback()) {
                writeFeedback(site, hasExport);
            }
        }
        return notes;
    }

    private void askForAnExport() {
        List<CourseSite> sites = facts.members().sites();
        if (facts.export().isPresent()) {
            sites = List.of(facts.export().get().site());
        }
        for (CourseSite site : sites) {
            Optional<String> request = site.askForExport();
            if (request.isPresent()) {
                notes.add("There is no " + site.importFileName() + ". To post the grades to " + site.name()
                        + ", grade again with " + request.get() + ".");
            }
        }
    }

    private void writeImport(Export export) {
        CourseSite site = export.site();
        String name = site.importFileName();
        if (facts.gradebook().isEmpty()) {
            notes.add("There is no " + name + ", since it is not clear which column to fill in. "
                    + export.howToChooseAColumn());
            return;
        }
        GradeColumn column = facts.gradebook().get().column();
        notes.addAll(decision.notes());
        if (column.whyBlocked().isPresent()) {
            notes.add("There is no " + name + ". " + column.whyBlocked().get());
        } else if (decision.newGrades().isEmpty()) {
            notes.add("There is no " + name + ", since no grade is both final and new to " + site.name() + ".");
        } else {
            ImportFile file = site.importOf(export, column, List.copyOf(decision.newGrades().values()));
            String ofColumn = column.hasHeading() ? " of " + column.title() : "";
            notes.add("Upload " + name + " to " + site.name() + ". It has the grades" + ofColumn + " that change ("
                    + decision.newGrades().size() + ")" + scalingTo(column.scale().orElseThrow()) + ".");
            notes.addAll(file.advice());
            noteWhatMayGoWrong(site);
            // The record comes first, so that no grade can reach a site without it.
            recordAsSent();
            folder.files().write(name, Csv.of(file.rows()));
        }
    }

    private String scalingTo(SiteScale scale) {
        double worth = decision.results().get(0).grade().worth();
        if (scale instanceof SiteScale.OutOf outOf && outOf.points() != worth) {
            return ", scaled to its maximum of " + Points.text(outOf.points());
        }
        return "";
    }

    private void noteWhatMayGoWrong(CourseSite site) {
        Gradebook gradebook = facts.gradebook().orElseThrow();
        if (folder.record().gradeLog().hasSentSince(gradebook.run())) {
            notes.add("An earlier run had this same export. If you have uploaded grades since then, or anyone has"
                    + " graded on the site, export again first.");
        }
        List<StudentResult> posted = decision.results().stream()
                .filter(result -> decision.newGrades().containsKey(result.student().id())).toList();
        if (gradebook.column().scale().orElseThrow() instanceof SiteScale.OutOf outOf && outOf.capped()) {
            List<StudentResult> over =
                    posted.stream().filter(result -> result.grade().score() > result.grade().worth()).toList();
            addList("Over the maximum, which is all that " + site.name() + " takes", over);
        }
        if (site.hasLatePolicy()) {
            List<StudentResult> late = posted.stream().filter(result -> result.grade().hasLatePenalty()).toList();
            addList("These have lost points for lateness here, so make sure that " + site.name() + " takes none too",
                    late);
        }
    }

    private void recordAsSent() {
        ClassRecord record = folder.record();
        record.begin();
        for (String id : decision.newGrades().keySet()) {
            NewGrade sent = decision.newGrades().get(id);
            record.gradeLog().addSent(id, facts.members().uploadIdOf(id), sent.grade(), sent.comment().orElse(""));
        }
        record.commit();
    }

    private void writeFeedback(CourseSite site, boolean hasExport) {
        List<FeedbackFile> all = new ArrayList<>();
        List<FeedbackFile> changed = new ArrayList<>();
        List<StudentResult> unreachable = new ArrayList<>();
        for (List<StudentResult> authors : groupedByNumberOn(site)) {
            List<StudentResult> ready = authors.stream().filter(StudentResult::hasGradeToPost).toList();
            if (ready.isEmpty()) {
                continue;
            }
            Optional<FeedbackFile> file = feedbackFor(authors, site);
            if (file.isEmpty()) {
                unreachable.addAll(ready);
                continue;
            }
            all.add(file.get());
            if (ready.stream().anyMatch(result -> !decision.upToDate().contains(result.student().id()))) {
                changed.add(file.get());
            }
        }
        writeZip(site.feedbackZipName(), all);
        boolean onlySomeChanged = !changed.isEmpty() && changed.size() < all.size();
        if (hasExport && site.repeatsFeedback() && onlySomeChanged) {
            String name = site.changedFeedbackZipName();
            writeZip(name, changed);
            notes.add("If you have returned feedback before, upload " + name + ": it has only the new grades'.");
        }
        addList("The site cannot return feedback to these, so send them their pages from feedback/", unreachable);
    }

    /** The site returns one file for each of its numbers, which is a student's or a whole team's. */
    private Collection<List<StudentResult>> groupedByNumberOn(CourseSite site) {
        Map<String, List<StudentResult>> byNumber = new TreeMap<>();
        for (StudentResult result : decision.results()) {
            SiteReference reference = referenceOf(result);
            if (reference.site().equals(site.name())) {
                byNumber.computeIfAbsent(reference.number(), number -> new ArrayList<>()).add(result);
            }
        }
        return byNumber.values();
    }

    /** Takes one student, or the members of a team, who all get the same file. */
    private Optional<FeedbackFile> feedbackFor(List<StudentResult> authors, CourseSite site) {
        StudentResult first = authors.get(0);
        SiteReference reference = referenceOf(first);
        // Someone who has left a team still has its number, and neither must get the other's feedback.
        if (authors.stream().anyMatch(author -> !referenceOf(author).equals(reference))) {
            return Optional.empty();
        }
        Feedback feedback = authors.size() == 1 ? Feedback.of(problemSet, first) : Feedback.ofTeam(problemSet, authors);
        StoredUpload upload = facts.members().uploadOf(first.student().id()).orElseThrow();
        return site.feedbackOn(reference, feedback, folder.record().uploads().load(upload).sources());
    }

    private void writeZip(String name, List<FeedbackFile> files) {
        if (!files.isEmpty()) {
            ZipBytes zip = new ZipBytes();
            for (FeedbackFile file : files) {
                zip.add(file.name(), file.content());
            }
            folder.files().write(name, zip.finish());
        }
    }

    private SiteReference referenceOf(StudentResult result) {
        return facts.members().uploadOf(result.student().id()).map(StoredUpload::reference).orElse(SiteReference.NONE);
    }

    private void addList(String heading, List<StudentResult> results) {
        if (!results.isEmpty()) {
            List<String> labels = results.stream().map(each -> each.student().label()).toList();
            notes.add(heading + ": " + Names.listed(labels) + ".");
        }
    }
}
