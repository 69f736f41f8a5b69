package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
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
record LectureTopics(Folded<CommonMistake> mistakes, Folded<FailedTest> tests, List<ExerciseRow> exercises) {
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

    static LectureTopics of(GradedClass graded, Function<StudentResult, Link> linkTo) {
        List<ExerciseRow> exercises = new ArrayList<>();
        for (HardExercises.ExerciseTally tally : HardExercises.of(graded)) {
            exercises.add(new ExerciseRow(tally, tally.makers().size(), examplesOf(tally.makers(), linkTo)));
        }
        List<CommonMistake> mistakes = mistakesIn(graded.handedIn(), linkTo);
        return new LectureTopics(Folded.of(mistakes), Folded.of(failedTestsIn(graded)), exercises);
    }

    /** Each student counts once, under their first thing to fix. Their later findings mostly follow from that. */
    private static List<CommonMistake> mistakesIn(List<StudentResult> handedIn, Function<StudentResult, Link> linkTo) {
        Map<String, List<StudentResult>> byFirstToFix = new TreeMap<>();
        for (StudentResult result : handedIn) {
            if (!result.firstToFix().isEmpty()) {
                byFirstToFix.computeIfAbsent(result.firstToFix(), title -> new ArrayList<>()).add(result);
            }
        }
        List<List<StudentResult>> groups = new ArrayList<>(byFirstToFix.values());
        groups.sort(Comparator.comparingDouble(LectureTopics::pointsLostBy).thenComparingInt(List::size).reversed());
        List<CommonMistake> mistakes = new ArrayList<>();
        for (List<StudentResult> group : groups) {
            Mistake mistake = group.get(0).grade().findings().get(0).mistake();
            long percent = Math.round(100.0 * group.size() / handedIn.size());
            boolean hasMoreExamples = group.size() > MOST_EXAMPLES;
            mistakes.add(new CommonMistake(mistake.title(), mistake.advice(), group.size(), percent,
                    Points.text(pointsLostBy(group)), examplesOf(group, linkTo), hasMoreExamples));
        }
        return mistakes;
    }

    private static double pointsLostBy(List<StudentResult> students) {
        return students.stream().mapToDouble(result -> result.grade().pointsLost()).sum();
    }

    private static List<FailedTest> failedTestsIn(GradedClass graded) {
        Map<TestResult, Long> failures = new HashMap<>();
        for (StudentResult result : graded.results()) {
            for (TestResult test : result.grade().tests()) {
                if (result.grade().ran() && !test.passed()) {
                    failures.merge(test, 1L, Long::sum);
                }
            }
        }
        List<FailedTest> tests = new ArrayList<>();
        for (TestResult test : failures.keySet()) {
            tests.add(new FailedTest(test.name(), test.hidden(), failures.get(test)));
        }
        tests.sort(Comparator.comparingLong(FailedTest::students).reversed().thenComparing(FailedTest::name));
        return tests;
    }

    private static List<Link> examplesOf(List<StudentResult> students, Function<StudentResult, Link> linkTo) {
        return students.stream().limit(MOST_EXAMPLES).map(linkTo).toList();
    }
}
