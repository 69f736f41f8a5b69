package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Points;
import sudoku.grader.grade.TestResult;
import sudoku.grader.report.HardExercises;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.StudentResult;

/**
 * What a class most needs to hear again.
 *
 * @param mistakes from the one that cost the class most points
 * @param tests from the one that most students failed
 * @param exercises those of a lesson, from the hardest
 */
record Lecture(Folded<CommonMistake> mistakes, Folded<FailedTest> tests, List<ExerciseRow> exercises) {
    private static final int MOST_UNFOLDED = 6;
    private static final int MOST_EXAMPLES = 5;

    /** A list whose start is shown, and whose rest is a click away. */
    record Folded<T>(List<T> shown, List<T> rest, int restCount) {
        static <T> Folded<T> of(List<T> all) {
            int shown = Math.min(all.size(), MOST_UNFOLDED);
            return new Folded<>(all.subList(0, shown), all.subList(shown, all.size()), all.size() - shown);
        }
    }

    record CommonMistake(String title, String advice, int students, long percent, String pointsLost,
            List<Link> examples, boolean more) { }

    record FailedTest(String name, boolean hidden, long students) { }

    record ExerciseRow(HardExercises.ExerciseTally tally, int given, List<Link> examples) { }

    static Lecture of(GradedClass graded, Function<StudentResult, Link> linkTo) {
        List<ExerciseRow> exercises = HardExercises.of(graded).stream()
                .map(tally -> new ExerciseRow(tally, tally.makers().size(), examplesOf(tally.makers(), linkTo)))
                .toList();
        return new Lecture(Folded.of(mistakesIn(graded.handedIn(), linkTo)), Folded.of(failedTestsIn(graded)),
                exercises);
    }

    /** Each student counts once, under their first thing to fix. Their later findings mostly follow from that. */
    private static List<CommonMistake> mistakesIn(List<StudentResult> present, Function<StudentResult, Link> linkTo) {
        List<List<StudentResult>> groups = new ArrayList<>(present.stream()
                .filter(result -> !result.firstToFix().isEmpty())
                .collect(Collectors.groupingBy(StudentResult::firstToFix, TreeMap::new, Collectors.toList())).values());
        groups.sort(Comparator.comparingDouble(Lecture::pointsLostBy).thenComparingInt(List::size).reversed());
        List<CommonMistake> mistakes = new ArrayList<>();
        for (List<StudentResult> makers : groups) {
            Mistake mistake = makers.get(0).grade().findings().get(0).mistake();
            mistakes.add(new CommonMistake(mistake.title(), mistake.advice(), makers.size(),
                    Math.round(100.0 * makers.size() / present.size()), Points.text(pointsLostBy(makers)),
                    examplesOf(makers, linkTo), makers.size() > MOST_EXAMPLES));
        }
        return mistakes;
    }

    private static double pointsLostBy(List<StudentResult> students) {
        return students.stream().mapToDouble(result -> result.grade().pointsLost()).sum();
    }

    private static List<FailedTest> failedTestsIn(GradedClass graded) {
        Map<TestResult, Long> failures = graded.results().stream().filter(result -> result.grade().ran())
                .flatMap(result -> result.grade().tests().stream()).filter(test -> !test.passed())
                .collect(Collectors.groupingBy(test -> test, Collectors.counting()));
        return failures.entrySet().stream()
                .map(entry -> new FailedTest(entry.getKey().name(), entry.getKey().hidden(), entry.getValue()))
                .sorted(Comparator.comparingLong(FailedTest::students).reversed().thenComparing(FailedTest::name))
                .toList();
    }

    private static List<Link> examplesOf(List<StudentResult> students, Function<StudentResult, Link> linkTo) {
        return students.stream().limit(MOST_EXAMPLES).map(linkTo).toList();
    }
}
