package sudoku.grader.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.StudentResult;
import sudoku.runtime.child.Outcome;

/** Which of a lesson's exercises a class found hard. */
public final class HardExercises {
    /** The advice on these says nothing about the exercise. */
    private static final Set<Outcome> WITHOUT_A_HINT = Set.of(Outcome.NOT_ATTEMPTED, Outcome.COMPILE_ERROR);

    private HardExercises() {
    }

    /**
     * How the students who handed something in did on one exercise.
     *
     * @param onlyHidden how many of those who were wrong passed the visible check
     * @param hint the advice that most of those who tried and failed were given; empty if there are none
     * @param makers the students who were given it
     */
    public record ExerciseTally(String name, long passed, long wrong, long onlyHidden, long untried, long percentPassed,
            String hint, List<StudentResult> makers) { }

    /** The exercises, with the one that fewest passed first. */
    public static List<ExerciseTally> of(GradedClass graded) {
        List<StudentResult> present = graded.results().stream().filter(result -> result.grade().ran()).toList();
        return graded.problemSet().assignment().lesson().exercises().stream()
                .map(exercise -> tally(exercise.name(), present))
                .sorted(Comparator.comparingLong(ExerciseTally::passed).thenComparingLong(each -> -each.wrong()))
                .toList();
    }

    private static ExerciseTally tally(String exercise, List<StudentResult> students) {
        long passed = students.stream().filter(each -> outcomeOf(each, exercise) == Outcome.SOLVED).count();
        long untried = students.stream().filter(each -> outcomeOf(each, exercise) == Outcome.NOT_ATTEMPTED).count();
        Map<String, List<StudentResult>> byHint = new TreeMap<>();
        students.stream().filter(each -> !WITHOUT_A_HINT.contains(outcomeOf(each, exercise))).forEach(student ->
                student.grade().findings().stream().filter(finding -> finding.about().contains(exercise)).limit(1)
                        .forEach(finding -> byHint.computeIfAbsent(finding.mistake().advice(),
                                any -> new ArrayList<>()).add(student)));
        byHint.remove("");
        Map.Entry<String, List<StudentResult>> commonest = byHint.entrySet().stream()
                .max(Comparator.comparingInt(entry -> entry.getValue().size())).orElse(Map.entry("", List.of()));
        long passedTheVisible = students.stream().filter(each -> each.grade().tests().stream()
                .anyMatch(test -> test.passed() && !test.hidden() && test.name().startsWith(exercise + "."))).count();
        return new ExerciseTally(exercise, passed, students.size() - passed - untried, passedTheVisible - passed,
                untried, Math.round(100.0 * passed / Math.max(1, students.size())), commonest.getKey(),
                commonest.getValue());
    }

    private static Outcome outcomeOf(StudentResult student, String exercise) {
        return student.grade().tasks().stream().filter(task -> task.name().equals(exercise)).findFirst().orElseThrow()
                .outcome();
    }
}
