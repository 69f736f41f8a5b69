package sudoku.classroom.sites;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.roster.Ids;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.Teams;
import sudoku.common.files.TextDecoder;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Mistake;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.report.Feedback;
import sudoku.grader.results.StudentResult;
import sudoku.grader.sheet.Sheet;
import sudoku.grader.submission.Student;

/**
 * Moodle. Its download has {@code NAME_NUMBER_assignsubmission_file}, as a folder or before each file's name. The name
 * and the number are a participant's or a team's, and only the worksheet tells which. The default team has no number.
 */
public final class Moodle implements CourseSite {
    private static final Pattern NAME = Pattern.compile("(.*?)(?:_(\\d*))?_assignsubmission_[a-z]+(?:_(.*))?$");
    private static final String NOTHING_TO_FIX = "Nothing to fix.";
    private static final String CODE_IS_RIGHT = "Nothing to fix in the code.";
    private static final String FIRST_TO_FIX = "First thing to fix: ";

    /** Reads a worksheet as it was downloaded, in any language. */
    public static Sheet readWorksheet(Path file, TextDecoder decoder) {
        return Sheet.read(file, decoder, row -> row.cells().stream().filter(cell -> !cell.isBlank()).count() >= 3,
                "Identifier, Grade and more, as Moodle's worksheet has");
    }

    @Override
    public String name() {
        return "Moodle";
    }

    @Override
    public boolean names(Item entry) {
        return NAME.matcher(entry.name()).matches();
    }

    @Override
    public List<Share> share(List<Item> entries, Ids known) {
        return entries.stream().map(Moodle::shareOf).toList();
    }

    /**
     * Older Moodles write a folder for each member of a team, as {@code Team-Full Name}. The number of any other folder
     * may be a team's, and so must not pass for a participant's.
     */
    @Override
    public Student identify(Student uploader, Optional<Roster> roster, Teams teams) {
        Optional<Roster.Member> member = teams.memberWith(uploader.id());
        boolean isTheMembers = member.isPresent() && (Names.areSame(uploader.name(), member.get().name())
                || Names.areSame(uploader.name(), member.get().team() + member.get().name()));
        if (teams.isEmpty() || isTheMembers) {
            return uploader;
        }
        return new Student(uploader.name() + "_" + uploader.id(), uploader.name(), uploader.status());
    }

    @Override
    public boolean hasOwnIds() {
        return true;
    }

    @Override
    public boolean isExport(Sheet sheet) {
        return sheet.header().columnOf("identifier").isPresent() && sheet.header().columnOf("grade").isPresent();
    }

    @Override
    public Export readExport(Sheet sheet, List<Double> scaleStarts) {
        MoodleWorksheet worksheet = new MoodleWorksheet(sheet);
        return new Export(this, sheet, worksheet.roster(), List.of(worksheet.column(scaleStarts)), worksheet.reports());
    }

    @Override
    public Optional<String> exportWanted() {
        return Optional.of("a fresh grading worksheet as --moodle");
    }

    @Override
    public Teams teamsIn(Export export, List<String> owners) {
        return new MoodleWorksheet(export.sheet()).teams(owners);
    }

    /** A folder is named just as the worksheet names its owner, or "Participant" if marking is blind. */
    @Override
    public boolean isOwner(String owner, Roster.Member member, Roster roster) {
        return member.name().isEmpty() || Names.areSame(owner, member.name())
                || Names.areSame(owner, roster.idHeading());
    }

    @Override
    public boolean hasALatePolicy() {
        return true;
    }

    @Override
    public ImportFile importOf(Export export, GradeColumn column, List<NewGrade> grades) {
        MoodleWorksheet worksheet = new MoodleWorksheet(export.sheet());
        List<String> advice = new ArrayList<>(List.of("Upload moodle.csv before moodle-feedback.zip. After the zip,"
                + " Moodle skips every row, unless you tick the box that allows updating newer records."));
        if (!worksheet.isEnglish()) {
            advice.add("The worksheet is not in English, so Moodle may not read its dates, and then skips rows. Tick"
                    + " the box that allows updating newer records, if nobody has graded since you downloaded it.");
        }
        List<String> zeros = grades.stream().filter(each -> SiteScale.areSame(each.grade(), "0"))
                .map(each -> (each.member().name() + " (" + each.member().id() + ")").strip()).toList();
        if (!zeros.isEmpty()) {
            advice.add("Some versions of Moodle skip a grade of 0. If the preview lacks these, enter 0 by hand: "
                    + Names.listed(zeros) + ".");
        }
        return new ImportFile(worksheet.filledIn(grades), advice);
    }

    /** Only our own words, since Moodle shows a comment as HTML. */
    @Override
    public String commentOn(StudentResult result) {
        Grade grade = result.grade();
        if (result.isMissing()) {
            return "";
        } else if (grade.findings().isEmpty()) {
            return grade.score() < grade.worth() ? CODE_IS_RIGHT : NOTHING_TO_FIX;
        }
        Mistake first = grade.findings().get(0).mistake();
        return StringUtils.normalizeSpace(FIRST_TO_FIX + first.title() + ". " + first.advice()).replace("<", "&lt;");
    }

    @Override
    public boolean isTheGraders(String comment) {
        return comment.equals(NOTHING_TO_FIX) || comment.equals(CODE_IS_RIGHT) || comment.startsWith(FIRST_TO_FIX);
    }

    @Override
    public boolean takesFeedback() {
        return true;
    }

    @Override
    public Optional<FeedbackFile> feedbackOn(SiteEntry entry, Feedback feedback, List<SourceFile> sources) {
        if (!entry.number().matches("\\d+")) {
            return Optional.empty();
        }
        // With the last underscore, Moodle takes it both before and since version 4.1.
        return Optional.of(new FeedbackFile("x_" + entry.number() + "_assignsubmission_file_/feedback.html",
                feedback.toPage(sources).getBytes(StandardCharsets.UTF_8)));
    }

    private static Share shareOf(Item entry) {
        MatchResult parts = NAME.matcher(entry.name()).results().findFirst().orElseThrow();
        // Moodle escapes a team's name as HTML, and then takes each & out of the file's name.
        String name = parts.group(1).replace("amp;", "&").replace("lt;", "<").replace("gt;", ">");
        Student owner = new Student(StringUtils.defaultIfEmpty(parts.group(2), name), name, Student.Status.HANDED_IN);
        return new Share(owner, new Item.Renamed(StringUtils.defaultIfEmpty(parts.group(3), "submission"), entry));
    }
}
