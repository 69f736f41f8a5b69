package sudoku.classroom;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import sudoku.classroom.decide.ClassFacts;
import sudoku.classroom.record.SavedScore;
import sudoku.classroom.roster.Names;
import sudoku.classroom.sites.CourseSite;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Points;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.StudentResult;
import sudoku.grader.submission.Student;

/** What a run tells the instructor when it ends. */
final class RunSummary {
    private static final int MOST_NAMED = 10;

    private RunSummary() {
    }

    /** Whose score moved, and who needs attention, as sentences. */
    static List<String> of(GradedClass grades, Map<String, SavedScore> before) {
        List<StudentResult> results = grades.results();
        List<String> news = new ArrayList<>(changedScores(results, before));
        addList(news, "Nothing from", results, result -> result.isMissing() && !result.isExcused());
        addList(news, "Still to mark in marks.csv, and not posted", results, result -> !result.unmarked().isEmpty());
        addList(news, "Flagged, for you to look at", results,
                result -> result.grade().flags().stream().anyMatch(flag -> !flag.holds()));
        news.addAll(heldScores(results));
        return news;
    }

    /** What the instructor should know of the class as a whole, as sentences. */
    static List<String> notesOn(ClassFacts facts, boolean hasAnAutograder) {
        Assignment assignment = facts.assignment();
        List<String> notes = new ArrayList<>();
        if (assignment.marking().latePolicy().isPresent() && !facts.siteReportsLateness()) {
            notes.add("Nothing says when this work was handed in, so only those whose late_by is in lateness.csv lose"
                    + " points for lateness.");
        }
        boolean hasHiddenPuzzles = assignment.hasHiddenPuzzles();
        for (CourseSite site : facts.members().sites()) {
            if (site.runsAutograder() && hasHiddenPuzzles && !hasAnAutograder) {
                notes.add("No autograder was made from this folder, so its hidden puzzles differ from any that "
                        + site.name() + " has set. For the same ones, copy secret.txt here from the folder that '"
                        + site.lowerCaseName() + "' used.");
            }
        }
        for (Student dropped : facts.members().dropped()) {
            if (!facts.entries().adjustmentsOf(dropped.id()).isEmpty()) {
                notes.add(dropped.id() + " is dropped, so their adjustment is not used.");
            }
        }
        return notes;
    }

    private static List<String> heldScores(List<StudentResult> results) {
        List<StudentResult> held = results.stream().filter(result -> !result.standing().holds().isEmpty()).toList();
        if (held.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add("Held, and so not posted (" + held.size() + "). index.html says what to do about each, and"
                + " --accept ID lets a score stand as it is:");
        for (StudentResult result : held.subList(0, Math.min(held.size(), MOST_NAMED))) {
            List<String> reasons = result.standing().holds().stream().map(Flag::toString).toList();
            lines.add("  " + result.student().label() + ", " + Points.text(result.grade().score()) + ": "
                    + String.join("; ", reasons));
        }
        if (held.size() > MOST_NAMED) {
            lines.add("  And " + (held.size() - MOST_NAMED) + " more.");
        }
        return lines;
    }

    private static List<String> changedScores(List<StudentResult> results, Map<String, SavedScore> before) {
        List<String> lines = new ArrayList<>();
        for (StudentResult result : results) {
            SavedScore last = before.get(result.student().id());
            double score = result.grade().score();
            if (last != null && last.state() != SavedScore.State.DROPPED && last.score().graded() != score) {
                lines.add(result.student().label() + " moved from " + Points.text(last.score().graded()) + " to "
                        + Points.text(score) + ".");
            }
        }
        if (lines.size() <= MOST_NAMED) {
            return lines;
        }
        List<String> shortened = new ArrayList<>(lines.subList(0, MOST_NAMED));
        shortened.add((lines.size() - MOST_NAMED) + " more scores moved.");
        return shortened;
    }

    private static void addList(List<String> news, String heading, List<StudentResult> results,
            Predicate<StudentResult> isListed) {
        List<String> labels = results.stream().filter(isListed).map(result -> result.student().label()).toList();
        if (!labels.isEmpty()) {
            news.add(heading + " (" + labels.size() + "): " + Names.listed(labels) + ".");
        }
    }
}
