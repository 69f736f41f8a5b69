package sudoku.classroom.decide;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import sudoku.classroom.roster.Names;
import sudoku.classroom.roster.Roster;
import sudoku.classroom.sites.NewGrade;
import sudoku.classroom.sites.SiteCell;
import sudoku.classroom.sites.SiteScale;
import sudoku.grader.grade.Flag;
import sudoku.grader.results.SiteGrade;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;

/** Holds a class's scores against the course site's gradebook, and picks the grades that should go to it. */
final class Posting {
    private final Gradebook gradebook;
    private final SiteScale scale;
    private final List<GradedWork> works;
    private final Map<String, Roster.Member> exported;
    private final SortedMap<String, NewGrade> newGrades = new TreeMap<>();
    private final Set<String> upToDate = new HashSet<>();
    private final List<String> replaced = new ArrayList<>();
    private final List<String> toEnter = new ArrayList<>();
    private final List<String> stale = new ArrayList<>();
    private final List<String> kept = new ArrayList<>();

    Posting(ClassFacts facts, List<GradedWork> works) {
        this.works = works;
        gradebook = facts.gradebook().orElseThrow();
        exported = facts.exported();
        // With no scale, the grader has no grade for the site, and any that is there is a word of someone else's.
        scale = gradebook.column().scale().orElse(new SiteScale.Words(List.of("nothing"), List.of()));
    }

    Decision decide() {
        boolean mayBeAnothersColumn = hasMostlyGradesOfOthers();
        List<StudentResult> compared = new ArrayList<>();
        for (GradedWork work : works) {
            compared.add(Decider.withHolds(withTheSitesCell(work, mayBeAnothersColumn), work.record()));
        }
        Set<String> splitTeams = teamsThatDiffer(compared);
        List<StudentResult> results = new ArrayList<>();
        for (int index = 0; index < works.size(); index++) {
            results.add(post(works.get(index), compared.get(index), splitTeams));
        }
        List<String> notes = new ArrayList<>();
        addNote(notes, "These keep the grade that was given by hand on the site", kept);
        addNote(notes, "These replace earlier grades on the site", replaced);
        addNote(notes, "Enter these on the site by hand; their flags say why", toEnter);
        addNote(notes, "These get no grade now, so one that you uploaded earlier stays until you clear or excuse it"
                + " on the site", stale);
        return new Decision(results, newGrades, upToDate, notes);
    }

    /** That is what the wrong column looks like, and one that another results folder has filled in. */
    private boolean hasMostlyGradesOfOthers() {
        long others = works.stream().map(this::comparisonOf)
                .filter(each -> each.owner() == SiteComparison.Owner.SOMEONE_ELSE).count();
        return Majority.isMostOf(others, (int) works.stream().filter(work -> !work.result().isMissing()).count());
    }

    private StudentResult withTheSitesCell(GradedWork work, boolean mayBeAnothersColumn) {
        StudentResult result = work.result();
        SiteCell cell = cellOf(work);
        SiteComparison comparison = comparisonOf(work);
        if (result.isExcused()) {
            return result;
        } else if (cell.state() == SiteCell.State.EXCUSED) {
            return result.with(result.standing().excusedBecause("You are excused on the course site."));
        } else if (cell.state() == SiteCell.State.NOT_ASSIGNED && result.isMissing()) {
            return result.by(result.student().with(Student.Status.NOT_ASSIGNED))
                    .with(result.standing().excusedBecause("The course site has not assigned this work to you."));
        }
        Optional<String> doubt = isClosed(cell) ? whyClosed(cell, result) : comparison.doubt();
        if (doubt.isPresent()) {
            return result.flagged(List.of(Flag.Kind.SITE_GRADE.because(doubt.get())));
        } else if (isClosed(cell) || comparison.owner() != SiteComparison.Owner.SOMEONE_ELSE) {
            return result;
        }
        return withTheGradeOfAnother(work, comparison.ours(), mayBeAnothersColumn);
    }

    private StudentResult withTheGradeOfAnother(GradedWork work, String ours, boolean mayBeAnothersColumn) {
        StudentResult result = work.result();
        String grade = cellOf(work).grade();
        Flag suspicion = Flag.Kind.SITE_GRADE.because("the site has " + scale.inWords(grade) + ". Most of its grades"
                + " are not the grader's, so this may be the wrong column, or one that another folder filled in");
        if (mayBeAnothersColumn || Decider.isAccepted(suspicion, work.record())) {
            return result.flagged(List.of(suspicion));
        }
        SiteGrade theirs = new SiteGrade(scale.inWords(grade), scale.shareOf(grade).orElseThrow()
                * result.grade().worth());
        StudentResult overridden = result.with(result.standing().with(theirs));
        if (result.isMissing()) {
            return overridden;
        }
        kept.add(result.student().label() + " " + theirs.text() + ", not " + ours);
        return overridden.flagged(List.of(Flag.Kind.NOT_POSTED.because("the site has " + theirs.text()
                + ", which was given by hand, and stays. The grader would post " + ours)));
    }

    private static Optional<String> whyClosed(SiteCell cell, StudentResult result) {
        if (cell.state() == SiteCell.State.LOCKED) {
            return Optional.of("the site has locked or overridden this grade. That one stands, and the export does not"
                    + " say what it is");
        } else if (cell.state() == SiteCell.State.NOT_ASSIGNED) {
            return Optional.of("the site has not assigned this work to them, and so takes no grade");
        }
        return result.isMissing() ? Optional.empty()
                : Optional.of("the site has reopened their attempt, so a grade would go to the new, empty one");
    }

    /** A site that gives one member's grade to the whole group would let each row replace the last. */
    private Set<String> teamsThatDiffer(List<StudentResult> results) {
        Set<String> split = new HashSet<>();
        Map<String, Double> scores = new HashMap<>();
        for (StudentResult result : results) {
            String team = result.student().team();
            double score = result.grade().score();
            boolean agrees = result.hasGradeToPost() && scores.computeIfAbsent(team, first -> score) == score;
            if (!team.isEmpty() && !agrees && gradebook.site().gradesAGroupAsOne()) {
                split.add(team);
            }
        }
        return split;
    }

    private StudentResult post(GradedWork work, StudentResult result, Set<String> splitTeams) {
        Student student = result.student();
        SiteCell cell = cellOf(work);
        SiteComparison comparison = comparisonOf(work);
        if (gradebook.column().obstacle().isPresent() || isClosed(cell)) {
            return result;
        } else if (!result.hasGradeToPost()) {
            if (comparison.hasSentBefore() && comparison.owner() == SiteComparison.Owner.THE_GRADER) {
                stale.add(student.label());
            }
        } else if (comparison.isUpToDate()) {
            upToDate.add(student.id());
        } else if (!exported.containsKey(student.id()) || splitTeams.contains(student.team())) {
            String why = exported.containsKey(student.id())
                    ? "the team's grades differ, and the site gives a group one grade" : "the export lacks them";
            toEnter.add(student.label() + " " + comparison.ours());
            return result.flagged(List.of(
                    Flag.Kind.NOT_POSTED.because(why + ". Enter " + comparison.ours() + " on the site")));
        } else {
            if (!cell.grade().isEmpty() && !SiteScale.areSame(cell.grade(), comparison.ours())) {
                replaced.add(student.label() + " from " + cell.grade() + " to " + comparison.ours());
            }
            newGrades.put(student.id(),
                    new NewGrade(exported.get(student.id()), comparison.ours(), commentFor(work, result)));
        }
        return result;
    }

    private Optional<String> commentFor(GradedWork work, StudentResult result) {
        String onSite = cellOf(work).comment();
        boolean mayReplace = onSite.isEmpty()
                || work.record().sent().stream().anyMatch(sent -> sent.comment().equals(onSite));
        return mayReplace ? Optional.of(gradebook.site().commentOn(result)) : Optional.empty();
    }

    private SiteComparison comparisonOf(GradedWork work) {
        return new SiteComparison(gradebook, scale, work, cellOf(work));
    }

    private SiteCell cellOf(GradedWork work) {
        Roster.Member member = exported.get(work.record().student().id());
        return member == null ? SiteCell.of("") : gradebook.cellOf(member);
    }

    /** Whether an import cannot give the student's work its grade. */
    private static boolean isClosed(SiteCell cell) {
        return cell.state() == SiteCell.State.LOCKED || cell.state() == SiteCell.State.REOPENED
                || cell.state() == SiteCell.State.NOT_ASSIGNED;
    }

    private static void addNote(List<String> notes, String heading, List<String> students) {
        if (!students.isEmpty()) {
            notes.add(heading + ": " + Names.listed(students) + ".");
        }
    }
}
