package sudoku.grader.gradebook;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.grader.results.StudentResult;

/** Canvas gives one member's grade to the whole group, so a row for one student can replace the grade of another. */
record CanvasGroups(Posting posting, GradeColumn column, Map<String, Roster.Member> members) {
    /** Holds back every grade that could do so. */
    void holdAllAtRisk() {
        List<StudentResult> results = posting.results();
        results.stream().filter(result -> !result.student().team().isEmpty())
                .collect(Collectors.groupingBy(result -> result.student().team(), TreeMap::new, Collectors.toList()))
                .values().stream().filter(team -> !agrees(team)).flatMap(List::stream)
                .filter(StudentResult::hasGradeToPost).forEach(result -> posting.leaveOut(result.student().id(),
                        "the team's grades differ, and Canvas gives a group one grade"));
        if (results.stream().flatMap(result -> result.grade().flags().stream())
                .anyMatch(flag -> flag.startsWith(OwnerCheck.TEAM_FLAG))) {
            results.stream().filter(result -> result.isMissing() && result.hasGradeToPost()).forEach(result ->
                    posting.leaveOut(result.student().id(),
                            "without --teams, theirs could replace the grade of a group that they are in"));
        }
    }

    private boolean agrees(List<StudentResult> team) {
        return team.stream().allMatch(member -> member.hasGradeToPost()
                && member.grade().score() == team.get(0).grade().score())
                && team.stream().map(this::isGradedByHand).distinct().count() == 1;
    }

    private boolean isGradedByHand(StudentResult result) {
        String id = result.student().id();
        return Optional.ofNullable(members.get(id)).map(member -> column.grades().get(member.id()))
                .filter(grade -> !posting.sent().hasGrade(id, grade)).isPresent();
    }
}
