package sudoku.classroom.sites;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.roster.Ids;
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
 * it imports. A site need only override what it has.
 */
public interface CourseSite {
    /** What a site's download says of when work was handed in. */
    enum Clock { SILENT, MARKS_LATE_WORK, GIVES_TIMES, GIVES_TIMES_WITH_NO_ZONE }

    /** Its name in a sentence. A results folder stores this. */
    String name();

    /** Its name as its files among the results start, such as {@code canvas}. */
    default String fileName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether an entry of a download is named as this site names an upload. */
    boolean names(Item entry);

    /** Whether the entries are its download. An instructor may have added a late file, so half are enough. */
    default boolean fits(List<Item> entries) {
        return 2 * entries.stream().filter(this::names).count() >= Math.max(1, entries.size());
    }

    /** Whether the entry is the site's own, and no student's. */
    default boolean isPaperwork(Item entry) {
        return false;
    }

    /**
     * Says whose each of its own entries is.
     *
     * @param known the ids of those who are known to be in the class
     */
    List<Share> share(List<Item> entries, Ids known) throws IOException;

    /** The student whom the download means, where its numbers are not the roster's. */
    default Student identify(Student uploader, Optional<Roster> roster, Teams teams) {
        return uploader;
    }

    /** What its download says of lateness. */
    default Clock clock() {
        return Clock.SILENT;
    }

    /** Whether it numbers the students anew for each assignment. */
    default boolean hasOwnIds() {
        return false;
    }

    /** Whether it runs the kit's autograder, and so has shown students their results on hidden puzzles. */
    default boolean runsTheAutograder() {
        return false;
    }

    /** Whether a sheet has the headings of its export. */
    default boolean isExport(Sheet sheet) {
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
    default Optional<String> exportWanted() {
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
    default boolean gradesAGroupAsOne() {
        return false;
    }

    /** Whether it can be set to take points off a grade that it imports for late work. */
    default boolean hasALatePolicy() {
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

    /** Whether a comment on the site reads like one of those. */
    default boolean isTheGraders(String comment) {
        return false;
    }

    /** Whether it can return a whole class's feedback from one zip. */
    default boolean takesFeedback() {
        return false;
    }

    /** The file in that zip for one upload, unless the site has no way to return it. */
    default Optional<FeedbackFile> feedbackOn(SiteEntry entry, Feedback feedback, List<SourceFile> sources) {
        return Optional.empty();
    }

    /** Whether it shows feedback twice if it is given it twice. */
    default boolean repeatsFeedback() {
        return false;
    }
}
