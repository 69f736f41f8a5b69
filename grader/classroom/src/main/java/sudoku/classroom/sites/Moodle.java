package sudoku.classroom.sites;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sudoku.cells.code.SourceFile;
import sudoku.classroom.roster.IdFinder;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.Teams;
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
final class Moodle implements CourseSite {
    private static final Pattern ENTRY_NAME =
            Pattern.compile("(?<name>.*?)(?:_(?<number>\\d*))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$");
    private static final String NOTHING_TO_FIX = "Nothing to fix.";
    private static final String CODE_IS_RIGHT = "Nothing to fix in the code.";
    private static final String FIRST_TO_FIX = "First thing to fix: ";

    @Override
    public String name() {
        return "Moodle";
    }

    @Override
    public boolean recognizes(Item entry) {
        return ENTRY_NAME.matcher(entry.name()).matches();
    }

    @Override
    public List<UploadPart> splitByStudent(List<Item> entries, IdFinder known) {
        return entries.stream().map(Moodle::partOf).toList();
    }

    /**
     * Older Moodles write a folder for each member of a team, as {@code Team-Full Name}. The number of any other folder
     * may be a team's, and so must not pass for a participant's.
     */
    @Override
    public Student identify(Student uploader, Optional<Roster> roster, Teams teams) {
        Optional<Roster.Member> member = teams.memberWith(uploader.id());
        boolean isMembersOwn = member.isPresent() && isFolderOf(member.get(), uploader.name());
        if (teams.isEmpty() || isMembersOwn) {
            return uploader;
        }
        return new Student(uploader.name() + "_" + uploader.id(), uploader.name(), uploader.status());
    }

    @Override
    public boolean hasOwnIds() {
        return true;
    }

    @Override
    public boolean isExportHeader(Sheet.Row header) {
        return header.columnOf("identifier").isPresent() && header.columnOf("grade").isPresent();
    }

    @Override
    public Export readExport(Sheet sheet, List<Double> scaleStarts) {
        MoodleWorksheet worksheet = new MoodleWorksheet(sheet);
        List<GradeColumn> columns = List.of(worksheet.gradeColumn(scaleStarts));
        return new Export(this, sheet, worksheet.roster(), columns, worksheet.statuses());
    }

    @Override
    public Optional<String> askForExport() {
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
    public boolean hasLatePolicy() {
        return true;
    }

    @Override
    public ImportFile importOf(Export export, GradeColumn column, List<NewGrade> grades) {
        MoodleWorksheet worksheet = new MoodleWorksheet(export.sheet());
        List<String> advice = new ArrayList<>();
        advice.add("Upload moodle.csv before moodle-feedback.zip. After the zip, Moodle skips every row, unless you"
                + " tick the box that allows updating newer records.");
        if (!worksheet.isEnglish()) {
            advice.add("The worksheet is not in English, so Moodle may not read its dates, and then skips rows. Tick"
                    + " the box that allows updating newer records, if nobody has graded since you downloaded it.");
        }
        List<String> zeros = new ArrayList<>();
        for (NewGrade grade : grades) {
            if (SiteScale.areSame(grade.grade(), "0")) {
                zeros.add((grade.member().name() + " (" + grade.member().id() + ")").strip());
            }
        }
        if (!zeros.isEmpty()) {
            advice.add("Some versions of Moodle skip a grade of 0. If the preview lacks these, enter 0 by hand: "
                    + Names.listed(zeros) + ".");
        }
        return new ImportFile(worksheet.filledIn(grades), advice);
    }

    /** Moodle shows a comment as HTML, so it has only the grader's own words, and nothing that a student wrote. */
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
    public boolean isGradersComment(String comment) {
        return comment.equals(NOTHING_TO_FIX) || comment.equals(CODE_IS_RIGHT) || comment.startsWith(FIRST_TO_FIX);
    }

    @Override
    public boolean takesFeedback() {
        return true;
    }

    @Override
    public Optional<FeedbackFile> feedbackOn(SiteReference reference, Feedback feedback, List<SourceFile> sources) {
        if (!reference.number().matches("\\d+")) {
            return Optional.empty();
        }
        // With the last underscore, Moodle takes it both before and since version 4.1.
        String name = "x_" + reference.number() + "_assignsubmission_file_/feedback.html";
        return Optional.of(new FeedbackFile(name, feedback.toPage(sources).getBytes(StandardCharsets.UTF_8)));
    }

    private static boolean isFolderOf(Roster.Member member, String nameOnFolder) {
        return Names.areSame(nameOnFolder, member.name()) || Names.areSame(nameOnFolder, member.team() + member.name());
    }

    private static UploadPart partOf(Item entry) {
        Matcher parsed = ENTRY_NAME.matcher(entry.name());
        if (!parsed.matches()) {
            throw new IllegalArgumentException(entry.name() + " is not named as Moodle names an upload.");
        }
        // Moodle escapes a team's name as HTML, and then takes each & out of the file's name.
        String name = parsed.group("name").replace("amp;", "&").replace("lt;", "<").replace("gt;", ">");
        String id = StringUtils.defaultIfEmpty(parsed.group("number"), name);
        String fileName = StringUtils.defaultIfEmpty(parsed.group("file"), "submission");
        return new UploadPart(new Student(id, name, Student.Status.HANDED_IN), new Item.Renamed(fileName, entry));
    }
}
