package sudoku.classroom.decide;

import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import sudoku.classroom.sites.NewGrade;
import sudoku.grader.results.StudentResult;

/**
 * What has been decided for a class.
 *
 * @param newGrades those that are final, and that the course site does not have yet, by each student's id
 * @param upToDate the ids of the students whose final grade the site has already
 * @param notes what the instructor should know before posting, as sentences
 */
public record Decision(List<StudentResult> results, SortedMap<String, NewGrade> newGrades, Set<String> upToDate,
        List<String> notes) {
    static Decision withNothingForTheSite(List<StudentResult> results) {
        return new Decision(results, new TreeMap<>(), Set.of(), List.of());
    }
}
