package sudoku.classroom.decide;

import java.time.OffsetDateTime;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import sudoku.classroom.marking.HandEntries;
import sudoku.classroom.marking.HandSheet;
import sudoku.classroom.record.ClassRecord;
import sudoku.classroom.record.Members;
import sudoku.classroom.record.Settings;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.roster.Teams;
import sudoku.classroom.sites.CourseSite;
import sudoku.classroom.sites.Export;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.sheet.Sheet;
import sudoku.grader.submission.Student;

/** All that bears on a class's scores, besides each student's own record. */
public record ClassFacts(Assignment assignment, Members members, HandEntries entries, Optional<OffsetDateTime> due,
        Optional<Export> export, Optional<Gradebook> gradebook, Teams teams) {
    /** The facts as the record has them now. */
    public static ClassFacts in(ClassRecord record, Assignment assignment) {
        Settings settings = record.settings();
        Members members = record.members();
        Map<HandSheet, Sheet> sheets = new EnumMap<>(HandSheet.class);
        for (HandSheet sheet : HandSheet.values()) {
            settings.sheet(sheet).ifPresent(filled -> sheets.put(sheet, filled.sheet()));
        }
        HandEntries entries =
                new HandEntries(sheets, assignment.marking().byHand(), members.idsWithTheDropped(), settings.teams());
        Optional<Export> export = settings.export();
        Optional<Gradebook> gradebook = export
                .flatMap(each -> each.columnFor(settings.get(Settings.Name.COLUMN), assignment.title()))
                .map(column -> new Gradebook(export.get(), column, settings.runOf(Settings.Name.EXPORT)));
        return new ClassFacts(assignment, members, entries, settings.due(), export, gradebook, settings.teams());
    }

    /** How the export has each student who is in it, by their id in the class. */
    public Map<String, Roster.Member> exported() {
        return export.map(each -> each.roster().membersOf(members.ids())).orElse(Map.of());
    }

    /**
     * The team that a student is in now, if it is not the one whose work they were graded on.
     *
     * @param exported how the export has them, if it does
     */
    public Optional<String> newTeamOf(Student student, Optional<Roster.Member> exported) {
        if (student.team().isEmpty()) {
            return Optional.empty();
        }
        return exported.filter(member -> !member.team().isEmpty()).or(() -> teams.memberWith(student.id()))
                .map(Roster.Member::team).filter(team -> !Names.areSame(team, student.team()));
    }

    /** Whether the class hands in through a site that says which work was late. */
    public boolean siteTellsLateness() {
        return members.sites().stream().anyMatch(site -> site.clock() != CourseSite.Clock.SILENT)
                || export.filter(each -> !each.reports().isEmpty()).isPresent();
    }
}
