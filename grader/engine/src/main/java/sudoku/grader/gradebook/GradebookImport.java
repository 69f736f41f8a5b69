package sudoku.grader.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.grade.Points;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.Student;
import sudoku.grader.text.Csv;

/** The file that the gradebook of Canvas, Blackboard or Brightspace imports. None of them scales what it is given. */
public final class GradebookImport {
    private final Site site;
    private final Optional<Roster> roster;
    private final Posting posting;

    /** An import for this site. Only Canvas can do without its own export as the roster. */
    public GradebookImport(Site site, Optional<Roster> roster, Posting posting) {
        this.site = site;
        this.roster = roster;
        this.posting = posting;
    }

    /** The file's name among the results. */
    public static String fileFor(Site site) {
        return site.displayName().toLowerCase(Locale.ROOT) + ".csv";
    }

    /**
     * The CSV, unless it is not clear which of the site's columns to fill.
     *
     * @param title the assignment's title on the site
     * @param isGiven whether the instructor gave that title
     */
    public Optional<String> toCsv(String title, boolean isGiven) {
        return columnFor(title, isGiven).map(column -> {
            SiteScale.OutOf scale = new SiteScale.OutOf(column.maximum(), false);
            if (scale.points() != posting.worth()) {
                posting.note(column.title() + " is out of " + column.maximum() + " on " + site.displayName() + ", so "
                        + fileFor(site) + " has the scores scaled to that.");
            }
            if (site == Site.CANVAS) {
                new CanvasGroups(posting, column, membersById()).holdAllAtRisk();
            }
            return Csv.of(Stream.concat(headerFor(column).stream(), rowsFor(column, scale).stream()).toList());
        });
    }

    private Optional<GradeColumn> columnFor(String title, boolean isGiven) {
        List<GradeColumn> all = roster.filter(list -> list.site() == site).map(Roster::columns).orElse(List.of());
        List<GradeColumn> named = all.stream()
                .filter(column -> column.title().equals(title) || column.heading().equals(title)).toList();
        if (named.isEmpty() && !isGiven && all.size() == 1) {
            named = all;
            posting.note(fileFor(site) + " fills in " + all.get(0).title() + ", the only assignment in the export. If"
                    + " that is not this one, give a fresh export, and this one's title as --column.");
        }
        if (named.size() == 1 && Numbers.parse(named.get(0).maximum()).orElse(0) > 0) {
            return Optional.of(named.get(0));
        }
        return withoutAColumn(title, all, named);
    }

    /** Canvas can create an assignment from an import. The other sites would make a column that counts for nothing. */
    private Optional<GradeColumn> withoutAColumn(String title, List<GradeColumn> all, List<GradeColumn> named) {
        String choices = " Name one of these with --column: "
                + (named.isEmpty() ? all : named).stream().map(GradeColumn::heading).collect(Collectors.joining("; "));
        if (named.isEmpty() && site == Site.CANVAS) {
            posting.note(all.isEmpty() ? "canvas.csv is out of " + Points.text(posting.worth()) + ", and would replace"
                    + " any grade given by hand. Canvas does not scale it, so give its gradebook export as --roster."
                    : "The export has no assignment called " + title + ", so Canvas will offer to create it." + choices
                            + ".");
            return Optional.of(new GradeColumn(title, title, Points.text(posting.worth()), Map.of()));
        }
        posting.note("There is no " + fileFor(site) + ". " + (all.isEmpty() ? "Give " + site.displayName()
                + "'s gradebook export as --roster." : named.size() == 1 ? "The export gives " + title + " no points."
                : "It is not clear which column of the export to fill in." + choices + "."));
        return Optional.empty();
    }

    private List<List<String>> headerFor(GradeColumn column) {
        return switch (site) {
            case CANVAS -> List.of(List.of("Student", "ID", "Section", column.heading()),
                    List.of("Points Possible", "", "", column.maximum()));
            case BRIGHTSPACE -> List.of(List.of(roster.orElseThrow().idHeading(), column.title() + " Points Grade",
                    "End-of-Line Indicator"));
            default -> List.of(List.of(roster.orElseThrow().idHeading(), column.heading()));
        };
    }

    private List<List<String>> rowsFor(GradeColumn column, SiteScale scale) {
        Map<String, Roster.Member> members = membersById();
        List<List<String>> rows = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        for (StudentResult result : posting.results()) {
            Student student = result.student();
            Optional<Roster.Member> member = Optional.ofNullable(members.get(student.id()));
            String id = member.map(Roster.Member::id).orElse(student.id());
            // An anonymous download has made-up ids, and no names.
            if (site == Site.CANVAS ? !id.matches("\\d+") || student.name().isEmpty() : member.isEmpty()) {
                unknown.add(student.id());
                continue;
            }
            posting.gradeFor(student.id(), scale, column.grades().getOrDefault(id, "")).ifPresent(grade ->
                    rows.add(switch (site) {
                        case CANVAS -> List.of(Csv.inert(student.name()), id,
                                Csv.inert(member.map(Roster.Member::section).orElse("")), grade);
                        case BRIGHTSPACE -> List.of("#" + id, grade, "#");
                        default -> List.of(Csv.inert(id), grade);
                    }));
        }
        posting.note(fileFor(site) + " leaves out those with no " + site.displayName() + " id", unknown);
        return rows;
    }

    private Map<String, Roster.Member> membersById() {
        return roster.map(list -> list.membersOf(posting.results().stream().map(result -> result.student().id())
                .toList())).orElse(Map.of());
    }
}
