package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.cells.code.SourceFile;
import sudoku.common.errors.BadInputException;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Flag;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.TestResult;
import sudoku.grader.intake.Uploads;
import sudoku.grader.loading.Assignments;
import sudoku.grader.submission.Submission;

/** An instructor's own JUnit tests and Checkstyle rules. */
@Tag("slow")
class InstructorsTestsTest {
    private static final String IMPORTS =
            "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;"
            + " import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; ";
    private static final String SOLVER = Students.TINY_SOLVER.replace("{ public",
            "{ static int half(int n) { while (n < 0) { } if (n == 0) { System.exit(0); } return n / 2; } public");

    private static final String RULES = """
            <?xml version="1.0"?>
            <!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
                "https://checkstyle.org/dtds/configuration_1_3.dtd">
            <module name="Checker">%s</module>""";

    @TempDir
    Path folder;

    @Test
    void eachTestStandsOrFallsAloneAndOneThatDidNotRunHasFailed() throws IOException {
        Grade grade = graderOf("tests: {visible: 8}", IMPORTS + """
                class MineTest {
                  int four;
                  @BeforeEach void setUp() { four = 4; }
                  @Test void loops() { Mine.half(-1); }
                  @Test void exits() { Mine.half(0); }
                  @Test void passes() { assertEquals(2, Mine.half(four)); }
                  @Test @Disabled void isDisabled() { }
                  @Test void isAborted() { Assumptions.abort(); }
                  @Test private void isPrivate() { }
                  @ParameterizedTest @ValueSource(ints = {2, 3}) void allPass(int n) { assertEquals(1, Mine.half(n)); }
                  @ParameterizedTest @ValueSource(ints = {2, 4}) void oneFails(int n) { assertEquals(1, Mine.half(n)); }
                  @Nested class Inner { @Test void passesToo() { assertEquals(4, four); } }
                }""").grade(Students.submissionOf(SOLVER));
        assertThat(grade.tests()).hasSize(8).filteredOn(TestResult::passed).extracting(TestResult::name)
                .containsExactly("MineTest.passes", "MineTest.allPass", "MineTest.Inner.passesToo");
        assertThat(grade.score()).isEqualTo(33);
    }

    @Test
    void testsMeanWhatTheyMeanUnderMaven() throws IOException {
        Uploads.write(folder, "starter/src/test/resources/halves.csv", "4,2\n6,3\n", "starter/notes.txt", "here");
        Grader grader = graderOf("tests: {visible: 1}", IMPORTS + """
                import java.lang.annotation.*; import java.nio.file.*; import org.junit.jupiter.api.io.TempDir;
                @Retention(RetentionPolicy.RUNTIME) @Test @interface Slow { }
                interface Contract { @Test default void failsByContract() { fail(); } }
                abstract class Base { @Test void isInherited() { } @Test void isOverridden() { fail(); } }
                class Helpers { @Test void isNotNamedForMaven() { fail(); } }
                class MineTest extends Base implements Contract {
                  @Override void isOverridden() { }
                  @Test static void isStatic() { }
                  @Test int returnsSomething() { return 1; }
                  @Slow void isComposed() { }
                  @Test void failsAnAssert() { assert false; }
                  @Test void hasAFolder(@TempDir Path temporary) throws Exception {
                    Files.writeString(temporary.resolve("a"), Files.readString(Path.of("notes.txt")));
                  }
                  @ParameterizedTest @CsvFileSource(resources = "/halves.csv") void readsAResource(int n, int half) {
                    assertEquals(half, Mine.half(n));
                  }
                  @TestFactory java.util.List<DynamicTest> failsOneCase() {
                    return java.util.List.of(DynamicTest.dynamicTest("a", () -> { }),
                        DynamicTest.dynamicTest("b", () -> fail()));
                  }
                }
                @TestInstance(TestInstance.Lifecycle.PER_CLASS) @TestMethodOrder(MethodOrderer.OrderAnnotation.class)
                class OrderedTest {
                  int steps;
                  @Test @Order(1) void comesFirst() { steps++; }
                  @Test @Order(2) void failsByLooping() { Mine.half(-1); }
                  @Test @Order(3) void comesLast() { assertEquals(1, steps); }
                }
                @ParameterizedClass @ValueSource(ints = {2, 4})
                class EachTest { @Parameter int n; @Test void halves() { assertEquals(1, Mine.half(n)); } }
                class UnreadyTest { @BeforeAll static void all() { fail(); } @Test void failsWithItsClass() { } }""");

        assertThat(grader.grade(Students.submissionOf(SOLVER)).tests())
                .extracting(test -> test.name().replaceAll(".*\\.", "") + (test.passed() ? "" : "!"))
                .containsExactlyInAnyOrder("isInherited", "isComposed", "hasAFolder", "readsAResource", "comesFirst",
                        "comesLast", "failsByContract!", "failsAnAssert!", "failsOneCase!", "failsByLooping!",
                        "failsWithItsClass!", "EachTest!");
        assertThat(grader.warnings()).singleElement().asString().contains("Helpers are not counted");
    }

    @Test
    void junitsOwnSettingsApplyAndATestThatTheModelSolutionFailsIsNamed() throws IOException {
        Uploads.write(folder, "solution/Mine.java", SOLVER, "starter/src/test/resources/junit-platform.properties",
                "junit.jupiter.testinstance.lifecycle.default=per_class");

        assertThat(graderOf("tests: {visible: 2}", IMPORTS + """
                class MineTest {
                  int n;
                  @BeforeAll void prepare() { n = 1; }
                  @Test void isPrepared() { assertEquals(1, n); }
                  @Test void isWrong() { fail(); }
                }""").tryTheModel().warning()).get().asString()
                .startsWith("The model solution fails MineTest.isWrong in");
    }

    @Test
    void aTestThatOutrunsItsOwnTimeoutFailsAloneAndIsFlagged() throws IOException {
        Grade grade = graderOf("tests: {visible: 2}", IMPORTS + """
                @TestMethodOrder(MethodOrderer.MethodName.class)
                class MineTest {
                  @Test void first() {
                    assertTimeoutPreemptively(java.time.Duration.ofMillis(500), () -> Thread.sleep(60_000));
                  }
                  @Test void second() { }
                }""").grade(Students.submissionOf(SOLVER));

        assertThat(grade.tests()).extracting(TestResult::passed).containsExactly(false, true);
        assertThat(grade.flags()).map(Flag::toString)
                .containsExactly("may vary: a test's own timeout expired in MineTest.first");
    }

    @Test
    void testsAreCompiledAgainstTheStudentsClassesButKeepTheirOwnNames() throws IOException {
        Grader grader = graderOf("tests: {visible: 1}",
                IMPORTS + "class MineTest { @Test void halves() { Assertions.assertEquals(2, Mine.half(4)); } }");

        assertThat(grader.grade(Students.submissionOf(SOLVER.replace("int half(int n)", "long half(long n)"))).score())
                .isEqualTo(31);
        assertThat(grader.grade(Students.submissionOf(SOLVER.replace("n / 2", "n")
                + " class Assertions { static void assertEquals(int a, int b) { } }")).score()).isEqualTo(30);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <module name="NewlineAtEndOfFile"/>                                                          | 40
            <module name="TreeWalker"><module name="OuterTypeFilename"/></module>                        | 40
            <module name="TreeWalker"><module name="FinalParameters"/></module>                          | 38
            <module name="SuppressionSingleFilter"><property name="checks" value="Final"/></module>\
            <module name="TreeWalker"><module name="FinalParameters"/></module>                          | 40
            <module name="SuppressWarningsFilter"/>\
            <module name="TreeWalker"><module name="SuppressWarningsHolder"/>\
            <module name="MissingCtor"/></module>                                                        | 40
            <module name="NewlineAtEndOfFile"/>\
            <module name="TreeWalker"><property name="severity" value="warning"/>\
            <module name="MissingCtor"/></module>                                                        | 40
            <property name="severity" value="warning"/>\
            <module name="TreeWalker"><module name="MissingCtor"/></module>                              | 38
            <property name="severity" value="info"/>\
            <module name="TreeWalker"><module name="MissingCtor"/></module>                              | 40
            <module name="SuppressionFilter"><property name="file" value="${config_loc}/allowed.xml"/></module>\
            <module name="TreeWalker"><module name="FinalParameters"/></module>                          | 40
            """)
    void rulesOfStyleMeanWhatTheyMeanToCheckstyle(String modules, double score) throws IOException {
        Uploads.write(folder, "rules.xml", RULES.formatted(modules), "allowed.xml", """
                <?xml version="1.0"?>
                <!DOCTYPE suppressions PUBLIC "-//Checkstyle//DTD SuppressionFilter Configuration 1.2//EN"
                    "https://checkstyle.org/dtds/suppressions_1_2.dtd">
                <suppressions><suppress checks="FinalParameters" files="main/java/Mine"/></suppressions>""");
        String source = SOLVER.replace("class Mine", "@SuppressWarnings(\"checkstyle:missingctor\") class Mine") + "\n";

        assertThat(graderOf("style: {points: 10, rules: rules.xml}", "")
                .grade(Submission.of("student", List.of(new SourceFile("homework 3.java", source)))).score())
                .isEqualTo(score);
    }

    @Test
    void faultyRulesAreReportedBeforeAnyoneIsGraded() throws IOException {
        Uploads.write(folder, "rules.xml", "<module");
        assertRefused("style: {points: 10, rules: rules.xml}", "", "style rules are faulty");
    }

    @Test
    void faultyTestsAreReportedBeforeAnyoneIsGraded() {
        assertRefused("tests: {visible: 1}", "class MineTest {\nint n = Mine.third(3); }",
                "MineTest.java, line 2: cannot find");
        assertRefused("tests: {visible: 1}",
                IMPORTS + "class MineTest { @BeforeAll void all() { } @Test void a() { } }", "must be static");
        assertRefused("tests: {visible: 1}", "class MineTest { String file = \"src/main/java/Mine.java\"; }",
                "MineTest.java reads src/main/java");
        assertRefused("tests: {hidden: 1}", "", "there is none in");
    }

    private void assertRefused(String yaml, String test, String message) {
        assertThatExceptionOfType(BadInputException.class).isThrownBy(() -> graderOf(yaml, test))
                .withMessageContaining(message);
    }

    private Grader graderOf(String yaml, String test) throws IOException {
        Uploads.write(folder, "starter/src/main/java/Mine.java", SOLVER, "starter/src/test/java/MineTest.java", test);
        ProblemSet problemSet = ProblemSet.of(Assignments.read(Students.writeAssignment(folder, Students.TINY + yaml)),
                "secret");
        return Grader.prepare(problemSet, Students.COMPILERS);
    }
}
