package sudoku.grader.gradebook;

import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * All that the grader has ever written for the course sites. A site does not say who gave a grade or a comment, so
 * whatever is not here was given by hand.
 */
public record SentGrades(Map<String, Sent> byStudent) {
    /** What has been written for one student. */
    public record Sent(SortedSet<String> grades, SortedSet<String> comments) { }

    /** A record in which nothing has been written. */
    public static SentGrades none() {
        return new SentGrades(new TreeMap<>());
    }

    Sent to(String student) {
        return byStudent.computeIfAbsent(student, none -> new Sent(new TreeSet<>(), new TreeSet<>()));
    }

    boolean hasGrade(String student, String grade) {
        return to(student).grades().stream().anyMatch(sent -> SiteScale.areSame(sent, grade));
    }

    /** Notes the grades of an import file whose record is lost, by each student's id. */
    public void addAll(Map<String, String> grades) {
        grades.forEach((student, grade) -> to(student).grades().add(grade));
    }
}
