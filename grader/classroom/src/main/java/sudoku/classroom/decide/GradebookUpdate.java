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

/** Compares a class's scores with the course site's gradebook, and picks the grades that should go to the site. */
final class GradebookUpdate {
    /** For a column whose scale is not known. No grade on the site is then a number, or equals the grader's. */
    private static final SiteScale UNKNOWN_SCALE = new SiteScale.Words(List.of("nothing"), List.of());

    private final Gradebook gradebook;
    private final SiteScale scale;
    private final List<GradedWork> works;
    private final Map<String, Roster.Member> exported;

    private final SortedMap<String, NewGrade> newGrades = new TreeMap<>();
    private final Set<String> upToDate = new HashSet<>();
    // The students whom each of the notes lists.
    private final List<String> keepTheirSiteGrade = new ArrayList<>();
    private final List<String> getAnotherGrade = new ArrayList<>();
    private final List<String> toEnterByHand = new ArrayList<>();
    private final List<String> haveAStaleGrade = new ArrayList<>();

    GradebookUpdate(ClassFacts facts, List<GradedWork> works) {
        this.works = works;
        gradebook = facts.gradebook().orElseThrow();
        exported = facts.exported();
        scale = gradebook.column().scale().orElse(UNKNOWN_SCALE);
    }

    Decision decide() {
        boolean mayBeWrongColumn = hasMostlyGradesOfOthers();
        List<StudentResult> compared = new ArrayList<>();
        for (GradedWork work : works) {
            StudentResult result = withWhatTheSiteSays(work, mayBeWrongColumn);
            compared.add(Decider.withHolds(result, work.record()));
        }
        Set<String> splitTeams = teamsWithDifferentGrades(compared);
        List<StudentResult> results = new ArrayList<>();
        for (int index = 0; index < works.size(); index++) {
            results.add(chooseGrade(works.get(index), compared.get(index), splitTeams));
        }
        return new Decision(results, newGrades, upToDate, notes());
    }

    /** That is what the wrong column looks like, and one that another results folder has filled in. */
    private boolean hasMostlyGradesOfOthers() {
        long gradedByOthers = works.stream().filter(work -> comparisonOf(work).isSomeoneElses()).count();
        long handedIn = works.stream().filter(work -> !work.result().isMissing()).count();
        return Majority.isMostOf(gradedByOthers, handedIn);
    }

    /** The student's result, with any excusal, doubt, or grade given by hand that the site has for them. */
    private StudentResult withWhatTheSiteSays(GradedWork work, boolean mayBeWrongColumn) {
        StudentResult result = work.result();
        SiteCell cell = cellOf(work);
        if (result.isExcused()) {
            return result;
        } else if (cell.state() == SiteCell.State.EXCUSED) {
            return result.with(result.standing().excusedBecause("You are excused on the course site."));
        } else if (cell.state() == SiteCell.State.NOT_ASSIGNED && result.isMissing()) {
            StudentResult notAssigned = result.by(result.student().with(Student.Status.NOT_ASSIGNED));
            return notAssigned.with(
                    result.standing().excusedBecause("The course site has not assigned this work to you."));
        }
        SiteComparison comparison = comparisonOf(work);
        Optional<String> doubt = cell.takesAGrade() ? comparison.doubt() : whyItTakesNoGrade(cell, result);
        if (doubt.isPresent()) {
            return withFlag(result, Flag.Kind.SITE_GRADE.because(doubt.get()));
        } else if (cell.takesAGrade() && comparison.isSomeoneElses()) {
            return withSomeoneElsesGrade(work, comparison.gradersGrade(), mayBeWrongColumn);
        }
        return result;
    }

    private StudentResult withSomeoneElsesGrade(GradedWork work, String gradersGrade, boolean mayBeWrongColumn) {
        StudentResult result = work.result();
        String grade = cellOf(work).grade();
        Flag wrongColumn = Flag.Kind.SITE_GRADE.because("the site has " + scale.inWords(grade) + ". Most of its grades"
                + " are not the grader's, so this may be the wrong column, or one that another folder filled in");
        // An instructor who has accepted this flag wants the grader's score to replace the site's.
        if (mayBeWrongColumn || work.record().hasAccepted(wrongColumn)) {
            return withFlag(result, wrongColumn);
        }
        double points = scale.fractionOf(grade).orElseThrow() * result.grade().worth();
        SiteGrade byHand = new SiteGrade(scale.inWords(grade), points);
        StudentResult overridden = result.with(result.standing().with(byHand));
        if (result.isMissing()) {
            return overridden;
        }
        keepTheirSiteGrade.add(result.student().label() + " " + byHand.text() + ", not " + gradersGrade);
        return withFlag(overridden, Flag.Kind.NOT_POSTED.because("the site has " + byHand.text()
                + ", which was given by hand, and stays. The grader would post " + gradersGrade));
    }

    private static Optional<String> whyItTakesNoGrade(SiteCell cell, StudentResult result) {
        if (cell.state() == SiteCell.State.LOCKED) {
            return Optional.of("the site has locked or overridden this grade. That one stands, and the export does not"
                    + " say what it is");
        } else if (cell.state() == SiteCell.State.NOT_ASSIGNED) {
            return Optional.of("the site has not assigned this work to them, and so takes no grade");
        } else if (result.isMissing()) {
            return Optional.empty();
        }
        return Optional.of("the site has reopened their attempt, so a grade would go to the new, empty one");
    }

    /** This matters on a site that gives one member's grade to the whole group: each row would replace the last. */
    private Set<String> teamsWithDifferentGrades(List<StudentResult> results) {
        Set<String> split = new HashSet<>();
        if (!gradebook.site().gradesGroupAsOne()) {
            return split;
        }
        Map<String, Double> firstScoreOfTeam = new HashMap<>();
        for (StudentResult result : results) {
            String team = result.student().team();
            if (team.isEmpty()) {
                continue;
            }
            double score = result.grade().score();
            firstScoreOfTeam.putIfAbsent(team, score);
            if (!result.hasGradeToPost() || score != firstScoreOfTeam.get(team)) {
                split.add(team);
            }
        }
        return split;
    }

    /** Adds the student's grade to those for the site, if it should go there. If it cannot, the result gets a flag. */
    private StudentResult chooseGrade(GradedWork work, StudentResult result, Set<String> splitTeams) {
        Student student = result.student();
        if (gradebook.column().whyBlocked().isPresent() || !cellOf(work).takesAGrade()) {
            return result;
        }
        SiteComparison comparison = comparisonOf(work);
        String grade = comparison.gradersGrade();
        if (!result.hasGradeToPost()) {
            if (comparison.hasSentBefore() && comparison.isTheGraders()) {
                haveAStaleGrade.add(student.label());
            }
        } else if (comparison.isUpToDate()) {
            upToDate.add(student.id());
        } else if (!exported.containsKey(student.id())) {
            return askToEnterByHand(result, grade, "the export lacks them");
        } else if (splitTeams.contains(student.team())) {
            return askToEnterByHand(result, grade, "the team's grades differ, and the site gives a group one grade");
        } else {
            addNewGrade(work, result, grade);
        }
        return result;
    }

    private StudentResult askToEnterByHand(StudentResult result, String grade, String why) {
        toEnterByHand.add(result.student().label() + " " + grade);
        return withFlag(result, Flag.Kind.NOT_POSTED.because(why + ". Enter " + grade + " on the site"));
    }

    private void addNewGrade(GradedWork work, StudentResult result, String grade) {
        Student student = result.student();
        String onSite = cellOf(work).grade();
        if (!onSite.isEmpty() && !SiteScale.areSame(onSite, grade)) {
            getAnotherGrade.add(student.label() + " from " + onSite + " to " + grade);
        }
        newGrades.put(student.id(), new NewGrade(exported.get(student.id()), grade, commentFor(work, result)));
    }

    /** The grader's comment, unless the site has one that someone else wrote. */
    private Optional<String> commentFor(GradedWork work, StudentResult result) {
        String onSite = cellOf(work).comment();
        boolean wasSentByTheGrader = work.record().sent().stream().anyMatch(sent -> sent.comment().equals(onSite));
        if (onSite.isEmpty() || wasSentByTheGrader) {
            return Optional.of(gradebook.site().commentOn(result));
        }
        return Optional.empty();
    }

    private SiteComparison comparisonOf(GradedWork work) {
        return new SiteComparison(gradebook, scale, work, cellOf(work));
    }

    private SiteCell cellOf(GradedWork work) {
        Roster.Member member = exported.get(work.record().student().id());
        return member == null ? SiteCell.BLANK : gradebook.cellOf(member);
    }

    private static StudentResult withFlag(StudentResult result, Flag flag) {
        return result.flagged(List.of(flag));
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        addNote(notes, "These keep the grade that was given by hand on the site", keepTheirSiteGrade);
        addNote(notes, "These replace earlier grades on the site", getAnotherGrade);
        addNote(notes, "Enter these on the site by hand; their flags say why", toEnterByHand);
        addNote(notes, "These get no grade now, so one that you uploaded earlier stays until you clear or excuse it"
                + " on the site", haveAStaleGrade);
        return notes;
    }

    private static void addNote(List<String> notes, String heading, List<String> students) {
        if (!students.isEmpty()) {
            notes.add(heading + ": " + Names.listed(students) + ".");
        }
    }
}
