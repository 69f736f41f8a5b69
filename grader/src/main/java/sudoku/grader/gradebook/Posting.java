package sudoku.grader.gradebook;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.grader.results.SiteGrade;
import sudoku.grader.results.StudentResult;

/** One run's posting of a class's grades. It decides what may go to the course sites, and remembers why not. */
public final class Posting {
    private static final int MOST_NAMED = 10;

    private final Map<String, StudentResult> results = new LinkedHashMap<>();
    private final double worth;
    private final SentGrades sent;
    private final List<String> notes = new ArrayList<>();
    private final List<String> replaced = new ArrayList<>();
    private final Set<String> leftOut = new HashSet<>();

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
        return replaced.isEmpty() ? List.copyOf(notes) : Stream.concat(notes.stream(),
                Stream.of("These replace the grader's own earlier grades on the site: " + brief(replaced) + "."))
                .toList();
    }

    /** Adds a sentence to the notes. */
    public void note(String sentence) {
        notes.add(sentence);
    }

    /** Adds a note on these students, if there are any. */
    public void note(String heading, List<String> students) {
        if (!students.isEmpty()) {
            note(heading + ": " + brief(students) + ".");
        }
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

    /** Flags a student whose grade is final, and which the site could not take safely. */
    void leaveOut(String id, String flag) {
        leftOut.add(id);
        results.computeIfPresent(id, (same, result) -> result.flagged("not posted: " + flag));
    }

    /**
     * The grade to write for a student, unless there is none to post, or the site has one that was given by hand.
     *
     * @param onSite what the site has now; empty if it has nothing
     */
    Optional<String> gradeFor(String id, SiteScale scale, String onSite) {
        StudentResult result = results.get(id);
        String grade = scale.gradeFor(worth == 0 ? 0 : result.grade().score() / worth);
        if (!onSite.isEmpty() && !sent.hasGrade(id, onSite)) {
            if (!SiteScale.areSame(onSite, grade) || !result.hasGradeToPost()) {
                keep(result, new SiteGrade(onSite, scale.shareOf(onSite).stream().map(share -> share * worth)
                        .findAny()), grade);
            }
            return Optional.empty();
        }
        if (!result.hasGradeToPost() || leftOut.contains(id)) {
            return Optional.empty();
        }
        if (!onSite.isEmpty() && !SiteScale.areSame(onSite, grade)) {
            replaced.add(result.student().label() + " from " + onSite + " to " + grade);
        }
        sent.to(id).grades().add(grade);
        return Optional.of(grade);
    }

    private void keep(StudentResult result, SiteGrade onSite, String ours) {
        StudentResult kept = result.with(result.standing().with(onSite));
        boolean differs = !result.isMissing() && !onSite.excuses() && !SiteScale.areSame(onSite.text(), ours);
        results.put(result.student().id(), !differs ? kept : kept.flagged("given by hand: the site has "
                + onSite.text() + ", which stays; the grader would post " + ours));
        if (differs) {
            note(result.student().label() + " keeps the " + onSite.text() + " that was given by hand on the site. The"
                    + " grader would post " + ours + ".");
        }
    }

    private static String brief(List<String> items) {
        return String.join("; ", items.subList(0, Math.min(items.size(), MOST_NAMED)))
                + (items.size() > MOST_NAMED ? "; and " + (items.size() - MOST_NAMED) + " more" : "");
    }
}
