package sudoku.classroom.sites;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.roster.IdFinder;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.Teams;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.report.Feedback;
import sudoku.grader.results.StudentResult;
import sudoku.grader.sheet.Sheet;
import sudoku.grader.submission.Student;

/**
 * All that the grader knows of one course site: how it names a download, what its export of the grades says, and what
 * it imports. A site need only override what it has:
 *
 * <ul>
 * <li>To read its download: {@link #recognizes} and {@link #splitByStudent}.
 * <li>To post grades: {@link #isExportHeader}, {@link #readExport}, {@link #askForExport} and {@link #importOf}.
 * <li>To return feedback: {@link #takesFeedback} and {@link #feedbackOn}.
 * </ul>
 */
public interface CourseSite {
    /** What a site's download says of when work was handed in. */
    enum TimeInfo { NONE, MARKS_LATE_WORK, GIVES_TIMES, GIVES_TIMES_WITH_NO_ZONE }

    /** Its name in a sentence. A results folder stores this. */
    String name();

    /** Its name in the names of files and options, such as {@code canvas}. */
    default String lowerCaseName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The name, among the results, of the file of grades for it to import. */
    default String importFileName() {
        return lowerCaseName() + ".csv";
    }

    /** The name, among the results, of the zip of everyone's feedback. */
    default String feedbackZipName() {
        return lowerCaseName() + "-feedback.zip";
    }

    /** The name, among the results, of the zip that has feedback only for the grades that changed. */
    default String changedFeedbackZipName() {
        return lowerCaseName() + "-feedback-changed.zip";
    }

    /** Whether an entry of a download is named as this site names an upload. */
    boolean recognizes(Item entry);

    /** Whether the entries are its download. An instructor may have added a late file, so half are enough. */
    default boolean isDownload(List<Item> entries) {
        long recognized = entries.stream().filter(this::recognizes).count();
        return recognized > 0 && 2 * recognized >= entries.size();
    }

    /** Whether the entry is a file that the site adds to its download, such as an index. */
    default boolean isMetadata(Item entry) {
        return false;
    }

    /**
     * Says which student each entry belongs to. It is given only the entries that it recognizes, and its metadata.
     *
     * @param known the ids of those who are known to be in the class
     */
    List<UploadPart> splitByStudent(List<Item> entries, IdFinder known) throws IOException;

    /** The student whom the download means, where its numbers are not the roster's. */
    default Student identify(Student uploader, Optional<Roster> roster, Teams teams) {
        return uploader;
    }

    /** What its download says of lateness. */
    default TimeInfo timeInfo() {
        return TimeInfo.NONE;
    }

    /** Whether it numbers the students anew for each assignment. */
    default boolean hasOwnIds() {
        return false;
    }

    /** Whether it runs the kit's autograder, and so has shown students their results on hidden puzzles. */
    default boolean runsAutograder() {
        return false;
    }

    /** Whether these are the headings of its export. */
    default boolean isExportHeader(Sheet.Row header) {
        return false;
    }

    /**
     * Reads its export.
     *
     * @param scaleStarts for grades that are words, the percentage at which each but the lowest begins
     */
    default Export readExport(Sheet sheet, List<Double> scaleStarts) {
        throw new IllegalStateException(name() + " has no export.");
    }

    /** The words that ask for its export, such as "a fresh export as --roster". Absent if it imports no grades. */
    default Optional<String> askForExport() {
        return Optional.empty();
    }

    /** The teams that its export has, given the names on the download's uploads. */
    default Teams teamsIn(Export export, List<String> owners) {
        return Teams.NONE;
    }

    /** Whether the name on an upload can be this member's. */
    default boolean isOwner(String owner, Roster.Member member, Roster roster) {
        return Names.mayAgree(owner, member.name());
    }

    /** Whether it files a group's work under one member's id, and gives that member's grade to the whole group. */
    default boolean gradesGroupAsOne() {
        return false;
    }

    /** Whether it can be set to take points off a grade that it imports for late work. */
    default boolean hasLatePolicy() {
        return false;
    }

    /** The file that gives just these grades to the site. */
    default ImportFile importOf(Export export, GradeColumn column, List<NewGrade> grades) {
        throw new IllegalStateException(name() + " imports no grades.");
    }

    /** The comment that goes with a grade; empty if the site imports none. */
    default String commentOn(StudentResult result) {
        return "";
    }

    /** Whether a comment on the site reads like one that {@link #commentOn} wrote. */
    default boolean isGradersComment(String comment) {
        return false;
    }

    /** Whether it can return a whole class's feedback from one zip. */
    default boolean takesFeedback() {
        return false;
    }

    /** The file in the feedback zip for one upload, unless the site has no way to return it. */
    default Optional<FeedbackFile> feedbackOn(SiteReference reference, Feedback feedback, List<SourceFile> sources) {
        return Optional.empty();
    }

    /** Whether it shows feedback twice if it is given it twice. */
    default boolean repeatsFeedback() {
        return false;
    }
}
