package sudoku.classroom.receive;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import sudoku.classroom.decide.ClassFacts;
import sudoku.classroom.decide.Gradebook;
import sudoku.classroom.marking.Adjustment;
import sudoku.classroom.marking.HandEntries;
import sudoku.classroom.marking.MarksSheet;
import sudoku.classroom.record.Annotations;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.EntryTarget;
import sudoku.classroom.record.Settings;
import sudoku.classroom.record.Standing;
import sudoku.classroom.record.StoredUpload;
import sudoku.classroom.sites.Export;
import sudoku.classroom.sites.UploadReport;
import sudoku.grader.assignment.HandPart;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Points;
import sudoku.grader.results.HandMark;

/**
 * Notes what each new entry in the instructor's sheets, and each grade on the site, was given for. That is the upload
 * which the last results showed, since it is the one that the instructor has seen.
 */
final class EntryReceiver {
    private final Annotations annotations;
    private final ClassRecord record;
    private final ClassFacts facts;
    private final Map<String, Standing> shown;

    EntryReceiver(ClassRecord record, ClassFacts facts) {
        this.record = record;
        this.facts = facts;
        annotations = record.annotations();
        shown = record.outcomes().standings();
    }

    /** Adds the entries of the three sheets. A new adjustment settles the doubts that were shown with the score. */
    void receiveSheets() {
        HandEntries entries = facts.entries();
        for (String id : facts.members().ids()) {
            for (Adjustment adjustment : entries.adjustmentsOf(id)) {
                if (annotations.addEntry(id, adjustment.entry(), targetFor(id, facts.assignment().totalPoints()))) {
                    settle(id, flag -> flag.kind().effect() == Flag.Effect.HOLDS_UNTIL_ADJUSTED_OR_ACCEPTED);
                }
            }
            entries.marks().of(id).stream().filter(mark -> mark.points().isPresent())
                    .forEach(mark -> receiveMark(id, mark));
            entries.lateness().entryOf(id).ifPresent(entry -> annotations.addEntry(id, entry, targetFor(id, 0)));
        }
    }

    /** Lets the scores of these students stand, as they were shown. */
    void accept(List<String> ids, Consumer<String> news) {
        for (String id : ids) {
            List<String> settled = settle(id, flag -> true).stream().map(Flag::toString).toList();
            news.accept(settled.isEmpty()
                    ? "--accept does nothing for " + id + ", whose upload has not been shown as held."
                    : "The score of " + id + " stands, in spite of this: " + String.join("; ", settled) + ".");
        }
    }

    /**
     * Adds what an export says of each student.
     *
     * @param inTheDownload the ids of those who have an upload in the run's download
     */
    void receiveExport(Set<String> inTheDownload) {
        Export export = facts.export().orElseThrow();
        facts.exported().forEach((id, member) -> {
            String grade = facts.gradebook().map(gradebook -> gradebook.cellOf(member).grade()).orElse("");
            if (!grade.isEmpty()) {
                annotations.addEntry(id, Gradebook.entryOf(grade), targetFor(id, 0));
            }
            UploadReport report = export.reports().get(member.id());
            Optional<StoredUpload> upload = facts.members().uploadOf(id)
                    .filter(each -> each.origin().site().equals(export.site().name()))
                    .filter(each -> facts.newTeamOf(each.student(), Optional.of(member)).isEmpty());
            if (report != null && upload.isPresent() && isOf(upload.get(), report, inTheDownload.contains(id))) {
                annotations.addReport(id, upload.get().attempt(), report);
            }
        });
    }

    /** The worksheet may be older than the upload that counts, or the student may have handed in again since. */
    private boolean isOf(StoredUpload upload, UploadReport report, boolean isInTheDownload) {
        String id = upload.student().id();
        Optional<UploadReport> earlier = annotations.reportOn(id, upload.attempt());
        boolean isOld = annotations.reportsOnOthers(id, upload.attempt()).contains(report);
        if (isOld && (earlier.isPresent() || !record.settings().isNew(Settings.Name.EXPORT))) {
            return false;
        }
        return isInTheDownload || earlier.isEmpty() || earlier.get().time().equals(report.time());
    }

    private void receiveMark(String id, HandMark mark) {
        HandPart part = mark.part();
        annotations.addEntry(id, MarksSheet.entryOf(mark), targetFor(id, part.points()));
        double outOf = annotations.entriesOf(id).get(MarksSheet.entryOf(mark)).maximum();
        if (outOf != part.points() && !facts.entries().marks().statesMaximumOf(part)) {
            throw MarksSheet.outOfAnother(Points.text(outOf), part);
        }
    }

    /** Accepts some of the flags that were shown to hold the upload that counts, and gives those. */
    private List<Flag> settle(String id, Predicate<Flag> isSettled) {
        long attempt = facts.members().attemptOf(id);
        if (!shown.containsKey(id) || shown.get(id).attempt() != attempt) {
            return List.of();
        }
        List<Flag> settled = record.outcomes().holdsOn(id).stream().filter(isSettled).toList();
        settled.forEach(flag -> annotations.accept(id, attempt, flag));
        return settled;
    }

    /** What is entered together with a student's first upload, or with their first other file, is for that. */
    private EntryTarget targetFor(String id, double maximum) {
        Standing seen = shown.get(id);
        long batch = record.uploads().lastBatchOf(id);
        if (seen == null || seen.attempt() == StoredUpload.NO_ATTEMPT) {
            return new EntryTarget(facts.members().attemptOf(id), batch, maximum);
        }
        return new EntryTarget(seen.attempt(), seen.batch() == 0 ? batch : seen.batch(), maximum);
    }
}
