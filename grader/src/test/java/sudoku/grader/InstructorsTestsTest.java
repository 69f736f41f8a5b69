package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.assignment.AssignmentFile;
import sudoku.grader.assignment.Paper;
import sudoku.grader.errors.BadInputException;
import sudoku.grader.intake.Uploads;
import sudoku.grader.judge.Grade;
import sudoku.grader.judge.TestResult;

/** An instructor's own JUnit tests and Checkstyle rules. */
class InstructorsTestsTest {
    private static final String IMPORTS =
            "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;"
            + " import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; ";
    private static final String SOLVER = Students.TINY_SOLVER.replace("{ public",
            "{ static int half(int n) { while (n < 0) { } if (n == 0) { System.exit(0); } return n / 2; } public");

    @TempDir
    Path folder;

    @Test
    void eachTestStandsOrFallsAloneAndOneThatDidNotRunHasFailed() throws IOException {
        Grade grade = graderOf("tests: {visible: 9}", IMPORTS + """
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
        assertThat(grade.tests()).hasSize(9).filteredOn(TestResult::passed).extracting(TestResult::name)
                .containsExactly("MineTest.passes", "MineTest.allPass", "MineTest.Inner.passesToo");
        assertThat(grade.score()).isEqualTo(33);
    }

    @Test
    void anAssignmentMayHaveItsOwnRulesOfStyle() throws IOException {
        Uploads.write(folder, "rules.xml", """
                <?xml version="1.0"?>
                <!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
                    "https://checkstyle.org/dtds/configuration_1_3.dtd">
                <module name="Checker">
                  <module name="RegexpSingleline"><property name="format" value="half"/></module>
                </module>""");
        assertThat(graderOf("style: {points: 10, rules: rules.xml}", "").grade(Students.submissionOf(SOLVER)).score())
                .isEqualTo(38);
        Uploads.write(folder, "rules.xml", "<module");
        assertRefused("style: {points: 10, rules: rules.xml}", "", "style rules are faulty");
    }

    @Test
    void faultyTestsAreReportedBeforeAnyoneIsGraded() {
        assertRefused("tests: {visible: 1}", "class MineTest {\nint n = Mine.third(3); }",
                "MineTest.java, line 2: cannot find");
        assertRefused("tests: {hidden: 1}", "", "there is none in");
    }

    private void assertRefused(String yaml, String test, String message) {
        assertThatExceptionOfType(BadInputException.class).isThrownBy(() -> graderOf(yaml, test))
                .withMessageContaining(message);
    }

    private Grader graderOf(String yaml, String test) throws IOException {
        Uploads.write(folder, "starter/src/main/java/Mine.java", SOLVER, "starter/src/test/java/MineTest.java", test);
        Paper paper = Paper.of(AssignmentFile.read(Students.writeAssignment(folder, Students.TINY + yaml)), "secret");
        return new Grader(paper, Students.WORKSHOPS);
    }
}
