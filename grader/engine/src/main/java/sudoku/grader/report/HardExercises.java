package sudoku.grader.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import sudoku.cells.lesson.LessonExercise;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.StudentResult;
import sudoku.runtime.child.Outcome;

/** Which of a lesson's exercises a class found hard. */
public final class HardExercises {
    /** The advice on these says nothing about the exercise. */
    private static final Set<Outcome> WITHOUT_A_HINT = Set.of(Outcome.NOT_ATTEMPTED, Outcome.COMPILE_ERROR);
    private static final Comparator<ExerciseTally> HARDEST_FIRST = Comparator
            .comparingInt(ExerciseTally::passed)
            .thenComparing(ExerciseTally::wrong, Comparator.reverseOrder());

    private HardExercises() {
    }

    /**
     * How a class did on one exercise.
     *
     * @param students those whose notebooks could be run
     */
    public record ExerciseTally(String name, List<StudentResult> students) {
        /** How many passed. */
        public int passed() {
            return count(student -> outcomeOf(student) == Outcome.SOLVED);
        }

        /** The same as a whole percentage. */
        public long percentPassed() {
            return students.isEmpty() ? 0 : Math.round(100.0 * passed() / students.size());
        }

        /** How many did not attempt it. */
        public int untried() {
            return count(student -> outcomeOf(student) == Outcome.NOT_ATTEMPTED);
        }

        /** How many tried and failed. */
        public int wrong() {
            return students.size() - passed() - untried();
        }

        /** How many passed the visible check, and failed a hidden one. */
        public int onlyHidden() {
            return count(this::passedTheVisibleCheck) - passed();
        }

        /** The advice that most of those who tried and failed were given; empty if there are none. */
        public String hint() {
            Map<String, Integer> timesGiven = new TreeMap<>();
            for (StudentResult student : students) {
                timesGiven.merge(hintGivenTo(student), 1, Integer::sum);
            }
            timesGiven.remove("");
            if (timesGiven.isEmpty()) {
                return "";
            }
            return Collections.max(timesGiven.entrySet(), Map.Entry.comparingByValue()).getKey();
        }

        /** The students who made the mistake that the {@link #hint} is for. */
        public List<StudentResult> makers() {
            String hint = hint();
            if (hint.isEmpty()) {
                return List.of();
            }
            return students.stream().filter(student -> hintGivenTo(student).equals(hint)).toList();
        }

        private int count(Predicate<StudentResult> test) {
            return (int) students.stream().filter(test).count();
        }

        private Outcome outcomeOf(StudentResult student) {
            List<TaskResult> tasks = student.grade().tasks();
            return tasks.stream().filter(task -> task.name().equals(name)).findFirst().orElseThrow().outcome();
        }

        private boolean passedTheVisibleCheck(StudentResult student) {
            return student.grade().tests().stream()
                    .anyMatch(test -> test.passed() && !test.hidden() && test.name().startsWith(name + "."));
        }

        private String hintGivenTo(StudentResult student) {
            if (WITHOUT_A_HINT.contains(outcomeOf(student))) {
                return "";
            }
            for (Finding finding : student.grade().findings()) {
                if (finding.about().contains(name)) {
                    return finding.mistake().advice();
                }
            }
            return "";
        }
    }

    /** The exercises, with the one that fewest passed first. */
    public static List<ExerciseTally> of(GradedClass graded) {
        List<StudentResult> students = graded.results().stream().filter(result -> result.grade().ran()).toList();
        List<ExerciseTally> tallies = new ArrayList<>();
        for (LessonExercise exercise : graded.problemSet().assignment().lesson().exercises()) {
            tallies.add(new ExerciseTally(exercise.name(), students));
        }
        tallies.sort(HARDEST_FIRST);
        return tallies;
    }
}
