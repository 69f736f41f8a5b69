package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.cells.code.SourceFile;
import sudoku.common.Kit;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Cost;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.intake.Uploads;
import sudoku.grader.loading.Assignments;
import sudoku.grader.report.Feedback;
import sudoku.grader.report.Tables;
import sudoku.grader.results.GradedClass;
import sudoku.grader.results.StudentResult;
import sudoku.grader.sheet.Csv;
import sudoku.grader.submission.Submission;
import sudoku.referee.Target;

/** Puzzles whose answers have costs: their points, and which of a program's many answers counts. */
class CostTest {
    private static final String YAML = """
            format: 1
            title: Low
            referee: Low.java
            cost: {steps: 100_000, valid-percent: 20}
            limits: {cpu-seconds: 2, memory-mb: 48}
            puzzles:
              - {name: low, givens: "7", points: 10}
            """;
    /** An answer repeats the puzzle's number, and then names its own cost. */
    private static final String REFEREE = """
            import java.util.*;
            import sudoku.referee.*;
            public class Low implements Referee {
                public String generate(PuzzleOptions options, Random random) { return "" + random.nextInt(9); }
                public Ruling judge(String puzzle, Answer answer) {
                    int[] pair = answer.numbers(1, 2, -1_000_000, 1_000_000)[0];
                    return pair[0] == Integer.parseInt(puzzle.strip()) ? Ruling.solvedAtCost(pair[1])
                            : Ruling.wrong("Answers another puzzle", "It is not " + pair[0] + ".");
                }
                public List<Target> targets(String puzzle) {
                    return List.of(new Target("simple", 100), new Target("fair", 60), new Target("good", 20));
                }
            }""";
    private static final String FOR_EVER = "while (true) { }";

    private static Grader grader;

    @TempDir
    Path folder;

    @BeforeAll
    static void prepare(@TempDir Path shared) throws IOException {
        grader = Skeletons.graderOf(Uploads.write(shared, Kit.ASSIGNMENT_FILE, YAML, "Low.java", REFEREE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5000 | 2   | Cost 5,000. Next target: 100 (simple).
            100  | 2   | Cost 100. Next target: 60 (fair).
            60   | 6   | Cost 60. Next target: 20 (good).
            21   | 9.9 | Cost 21. Next target: 20 (good).
            20   | 10  | Cost 20. It meets the best target.
            3    | 10  | Cost 3. It beats the best target, 20 (good).
            """)
    void pointsRiseEvenlyFromTheSimpleTargetToTheGoodOne(int cost, double points, String words) {
        Grade grade = grader.grade(program("say(" + cost + ");"));

        assertThat(grade.score()).isEqualTo(points);
        assertThat(grade.verdicts().get(0).detail()).isEqualTo(words);
        assertThat(grade.findings()).hasSize(points == 10 ? 0 : 1);
        assertThat(grade.flags()).isEmpty();
    }

    @Test
    void equalTargetsAreAllOrNothingAndTheirOrderMakesNoDifference() {
        List<Target> equal = List.of(new Target("simple", 4), new Target("good", 4));
        List<Target> swapped = List.of(new Target("good", -30), new Target("simple", -10));

        assertThat(new Cost(4, equal, 30).share()).isEqualTo(1);
        assertThat(new Cost(5, equal, 30).share()).isEqualTo(0.3);
        assertThat(new Cost(-20, swapped, 0).share()).isEqualTo(0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {
        "say(90); say(60);",
        "say(90); say(60); " + FOR_EVER,
        "say(90); System.out.print(n + \" 60\");",
        "say(60); System.out.print(n + \" \"); " + FOR_EVER,
        "say(90); System.out.println(\"better:\"); say(60); System.out.println(\"3 tries\\n17\"); " + FOR_EVER,
        "say(60); try { " + FOR_EVER + " } finally { System.out.println(n + \" 1\"); }",
        "say(60); while (true) { try { " + FOR_EVER + " } catch (Throwable t) { System.out.println(n + \" 1\"); } }",
        "for (int i = 90; i >= 60; i--) { System.out.println(\"Best of \" + i + \": \" + n + \" \" + i); }",
        "say(60); for (int i = 0; i < 50_000; i++) { System.out.println(\"try \" + i + \" failed\"); }",
        "say(60); say(5_000_000);",
        "say(60); System.exit(0); say(1);",
        "say(60); say(1 / (n - 7));",
        "System.out.print(\"Puzzle: \"); say(60); " + FOR_EVER,
        "for (int i = 0; i < 4000; i++) { System.out.println(\" \".repeat(900) + n + \" 90\"); } say(60);"})
    void theLastWholeAnswerCountsHoweverTheProgramEnds(String code) {
        Grade grade = grader.grade(program(code));

        assertThat(grade.score()).isEqualTo(6);
        assertThat(grade.flags()).isEmpty();
    }

    @Test
    void aProgramIsStoppedAtExactlyItsLastStep() {
        // The call of main is one step. Each turn of the loop is another, and so is each call of say.
        Grade grade = grader.grade(program("for (int turn = 1; true; turn++) { say(turn); }"));

        assertThat(grade.verdicts().get(0).cost().orElseThrow().value()).isEqualTo(49_999);
        assertThat(grade.verdicts().get(0).work()).hasValue(100_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"System.nanoTime() / 1_000_000", "System.currentTimeMillis()",
        "java.time.Instant.now().toEpochMilli()"})
    void aProgramsClockGoesByItsSteps(String millis) {
        Grade grade = grader.grade(program("long start = " + millis + "; int turns = 0; while (" + millis
                + " - start < 500) { turns++; } say(turns);"));

        // Half a second is a quarter of the limit, and so is 25,000 steps.
        assertThat(grade.verdicts().get(0).cost().orElseThrow().value()).isBetween(24_990L, 25_000L);
        assertThat(grade.flags()).isEmpty();
    }

    @Test
    void aMachineThatGivesItLittleTimeChangesNothing() {
        Submission timed = program("long end = System.nanoTime() + 900_000_000; int sum = 0;"
                + " while (System.nanoTime() < end) { sum += (int) (Math.random() * 9); } say(sum);");
        Grade undisturbed = grader.grade(timed);

        try (Pauses pauses = Pauses.mostOfTheTime(Pauses.SOLVERS)) {
            assertThat(grader.grade(timed)).isEqualTo(undisturbed);
            assertThat(pauses.end()).isPositive();
        }
        assertThat(undisturbed.totalCost()).isPresent();
    }

    @Test
    void chanceAndTheOrderOfASetAreTheSameOnEveryRun() {
        Submission lucky = program("java.util.Set<Mine> set = new java.util.HashSet<>();"
                + " for (int i = 0; i < 99; i++) { set.add(new Mine()); }"
                + " say(set.iterator().next().hashCode()"
                + " + new java.util.Random(System.nanoTime() * 31).nextInt(9999));");
        Submission afterOtherHashes = program("new Object().hashCode(); say(new Mine().hashCode());");

        assertThat(grader.grade(lucky).verdicts()).isEqualTo(grader.grade(lucky).verdicts());
        assertThat(grader.grade(afterOtherHashes).totalCost()).hasValue(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            say(60); int[] a = new int[999_999]; while (true) { a = a.clone(); } | 6 | time ran out before its steps
            new Thread(() -> { say(60); while (true) { } }).start();             | 6 | it uses threads
            say(new java.security.SecureRandom().nextInt(1) + 60);               | 6 | chance that has no seed
            say(20); say(60);                                                    | 6 | a better answer may be among
            say(60); System.out.println("8 20");                                 | 0 | a better answer may be among
            say(60); System.out.println(n + " 20 (done)");                       | 6 | a better answer may be among
            say(60); System.out.println("[7, 20, 0]");                           | 6 | a better answer may be among
            say(60); System.out.println("7\\n20\\n0");                           | 6 | a better answer may be among
            while (true) { System.out.println(n + " 20 so far"); }               | 0 | a better answer may be among
            say(60); System.out.print("a note\\n".repeat(300_000));              | 0 | a better answer may be among
            say(60); System.out.print(n + " 2"); while (true) { }                | 6 | a better answer may be among
            System.out.print(n + " 20"); while (true) { }                        | 0 | a better answer may be among
            say(-90);                                                            | 10 | its targets are positive
            """)
    void aScoreThatCouldBeAnotherIsHeld(String code, double points, String reason) {
        Grade grade = grader.grade(program(code));

        assertThat(grade.score()).isEqualTo(points);
        assertThat(grade.flags()).singleElement().matches(Flag::holds).asString().contains(reason);
    }

    @Test
    void nothingIsHeldThatHasFullPoints() {
        Grade grade = grader.grade(program("new Thread(() -> { say(20); System.out.println(\"or 7 9\"); }).start();"));

        assertThat(grade.score()).isEqualTo(10);
        assertThat(grade.flags()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            while (true) { }                                                  | then showed the limit of 2 s
            new java.io.PrintWriter(System.out).println("7 1"); for (;;) { }  | flush it after each answer
            for (int i = 0; true; i++) { System.out.println("7 1 " + i); }    | has 3 words, and should have 2
            System.out.println("trying"); while (true) { }                    | stopped after 100,000 steps
            say(60); say(1 / (n - 7));                                        | / by zero
            say(61);                                                          | (fair). Full points need 20.
            """)
    void theFirstThingToFixSaysWhyPointsWereLost(String code, String words) {
        Finding first = grader.grade(program(code)).findings().get(0);

        assertThat(first.text() + " " + first.mistake().advice()).contains(words);
    }

    @Test
    void aThreadThatIsStoppedPrintsNoStackTrace() {
        Grade grade = grader.grade(program("new Thread(() -> { say(20); " + FOR_EVER + " }).start();"));

        assertThat(grade.verdicts().get(0).printed()).isEmpty();
    }

    @Test
    void aNotebooksOwnTrialsTakeNoneOfItsSteps() throws IOException {
        String notebook = Uploads.notebook("int best = 0; for (int i = 0; i < 500_000; i++) { best = 20; }\n"
                + "void main() { System.out.println(\"7 \" + best); }");

        assertThat(graderWith(YAML, REFEREE).grade(Skeletons.upload(folder, "a.ipynb", notebook)).score())
                .isEqualTo(10);
    }

    @Test
    void theLeaderboardAndTheTablesGoByCost() throws IOException {
        Grader withRace = graderWith(YAML + "leaderboard: {generate: {count: 2}}", REFEREE);
        ProblemSet problemSet = ProblemSet.of(Assignments.read(folder), "secret");
        List<StudentResult> results = List.of(withRace.resultOf(program("quick", "say(90);")),
                withRace.resultOf(program("slow", "say(90); say(5); " + FOR_EVER)),
                withRace.resultOf(program("tied", "say(90);")), withRace.resultOf(program("silent", "")),
                withRace.resultOf(program("threads", "new Thread(() -> say(5)).start();")));
        GradedClass graded = new GradedClass(problemSet, results, false);

        assertThat(Csv.of(Tables.leaderboard(graded)))
                .isEqualTo("rank,student,name,total_cost\n1,slow,,10\n2,quick,,180\n2,tied,,180\n");
        assertThat(Csv.of(Tables.results(graded))).startsWith("student,puzzle,outcome,detail,work,cost\n")
                .contains(",100000,5\n", "silent,low,stuck,Its answer is empty.,1,\n");
        assertThat(Csv.of(Tables.summary(graded))).contains("Any method,3,,90,\nAny method,2,1,5,\n");
        assertThat(Feedback.of(problemSet, results.get(0)).toString())
                .contains("Leaderboard: a total cost of 180 on 2 puzzles.", "3 of 10  Cost 90. Next target: 60");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cost: {steps: 100_000, valid-percent: 20} | ''                        | so the file needs the key 'cost'
            steps: 100_000,                           | ''                        | needs 'steps'
            steps: 100_000                            | steps: 20_000_001         | a second for each ten million
            percent: 20                               | percent: 0.2              | must be a whole number
            referee: Low.java                         | ''                        | needs 'referee'
            points: 10} | 'points: 10}\nleaderboard: {generate: {}, cpu-seconds: 9}' | is not one of file, generate
            List<Target> targets                      | List<Target> goals        | It gives 0 for low
            "good", 20                                | "good", System.nanoTime() | two different lists of targets
            solvedAtCost(pair[1])                     | solved()                  | needs Ruling.solvedAtCost
            """)
    void aSlipInTheFileOrTheRefereeStopsTheRun(String right, String wrong, String message) {
        assertThatThrownBy(() -> graderWith(YAML.replace(right, wrong), REFEREE.replace(right, wrong))
                .grade(program("say(60);"))).hasMessageContaining(message);
    }

    private Grader graderWith(String yaml, String referee) throws IOException {
        return Skeletons.graderOf(Uploads.write(folder, Kit.ASSIGNMENT_FILE, yaml, "Low.java", referee));
    }

    private static Submission program(String code) {
        return program("student", code);
    }

    private static Submission program(String student, String code) {
        return Submission.of(student, List.of(new SourceFile("Mine.java", """
                class Mine {
                    static int n;
                    static void say(int cost) { System.out.println(n + " " + cost); }
                    public static void main(String[] words) { n = new java.util.Scanner(System.in).nextInt(); %s }
                }""".formatted(code))));
    }
}
