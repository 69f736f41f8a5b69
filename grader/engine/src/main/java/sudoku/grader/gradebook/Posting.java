package sudoku.grader.gradebook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.grader.results.SiteGrade;
import sudoku.grader.results.StudentResult;
import sudoku.grader.text.Names;

/** One run's posting of a class's grades. It decides what may go to the course sites, and remembers why not. */
public final class Posting {
    private final Map<String, StudentResult> results = new LinkedHashMap<>();
    private final double worth;
    private final SentGrades sent;
    private final List<String> notes = new ArrayList<>();
    private final List<String> replaced = new ArrayList<>();
    private final List<String> toEnter = new ArrayList<>();
    private final List<String> outdated = new ArrayList<>();
    private final Set<String> upToDate = new HashSet<>();
    private final Map<String, String> leftOut = new HashMap<>();

    /** A posting that adds whatever it writes to {@code sent}. */
    public Posting(List<StudentResult> results, double worth, SentGrades sent) {
        results.forEach(result -> this.results.put(result.student().id(), result));
        this.worth = worth;
        this.sent = sent;
    }

    /** The results, with each reason that has been found not to post one. */
    public List<StudentResult> results() {
        return List.copyOf(results.values());
    }

    /** What the instructor should know before uploading, as sentences. */
    public List<String> notes() {
        return Stream.concat(notes.stream(), Stream.of(
                noteOn("These replace the grader's own earlier grades on the site", replaced),
                noteOn("Enter these on the site by hand; their flags say why", toEnter),
                noteOn("These get no grade now, so any that you uploaded earlier stays until you clear or excuse it on"
                        + " the site", outdated)).flatMap(Optional::stream)).toList();
    }

    /** Whether the site has the student's grade already. */
    public boolean isUpToDate(StudentResult result) {
        return upToDate.contains(result.student().id());
    }

    /** Adds a sentence to the notes. */
    public void note(String sentence) {
        notes.add(sentence);
    }

    /** Adds a note on these students, if there are any. */
    public void note(String heading, List<String> students) {
        noteOn(heading, students).ifPresent(this::note);
    }

    double worth() {
        return worth;
    }

    SentGrades sent() {
        return sent;
    }

    Optional<StudentResult> resultOf(String id) {
        return Optional.ofNullable(results.get(id));
    }

    void hold(String id, String reason, String flag) {
        results.computeIfPresent(id, (same, result) -> result.held(reason, flag));
    }

    /** Leaves out a student whose grade is final, and which the site could not take safely. */
    void leaveOut(String id, String reason) {
        leftOut.put(id, reason);
    }

    /**
     * The grade to write for a student, unless there is none to post, or the site has one that was given by hand.
     *
     * @param onSite what the site has now; empty if it has nothing
     */
    Optional<String> gradeFor(String id, SiteScale scale, String onSite) {
        StudentResult result = results.get(id);
        String label = result.student().label();
        String grade = scale.gradeFor(worth == 0 ? 0 : result.grade().score() / worth);
        if (result.hasGradeToPost() && SiteScale.areSame(onSite, grade)) {
            upToDate.add(id);
            return Optional.of(grade).filter(any -> sent.hasGrade(id, onSite) && !leftOut.containsKey(id));
        } else if (!onSite.isEmpty() && !sent.hasGrade(id, onSite)) {
            keep(result, scale, onSite, grade);
        } else if (!result.hasGradeToPost()) {
            if (!sent.to(id).grades().isEmpty()) {
                outdated.add(label);
            }
        } else if (leftOut.containsKey(id)) {
            results.put(id, result.flagged("not posted: " + leftOut.get(id) + ". Enter " + grade + " on the site"));
            toEnter.add(label + " " + grade);
        } else {
            if (!onSite.isEmpty()) {
                replaced.add(label + " from " + onSite + " to " + grade);
            }
            sent.to(id).grades().add(grade);
            return Optional.of(grade);
        }
        return Optional.empty();
    }

    private void keep(StudentResult result, SiteScale scale, String onSite, String ours) {
        SiteGrade theirs = new SiteGrade(scale.inWords(onSite),
                scale.shareOf(onSite).stream().map(share -> share * worth).findAny());
        StudentResult kept = result.with(result.standing().with(theirs));
        boolean differs = !result.isMissing() && !theirs.excuses() && !SiteScale.areSame(onSite, ours);
        results.put(result.student().id(), !differs ? kept : kept.flagged("given by hand: the site has "
                + theirs.text() + ", which stays; the grader would post " + ours));
        if (differs) {
            note(result.student().label() + " keeps the " + theirs.text() + " that was given by hand on the site. The"
                    + " grader would post " + ours + ".");
        }
    }

    private static Optional<String> noteOn(String heading, List<String> students) {
        return students.isEmpty() ? Optional.empty() : Optional.of(heading + ": " + Names.listed(students) + ".");
    }
}
