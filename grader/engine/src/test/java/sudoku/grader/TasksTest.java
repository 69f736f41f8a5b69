package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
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
import sudoku.grader.assignment.Skeleton;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Grade;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.grade.TaskResult;
import sudoku.grader.grade.TestResult;
import sudoku.grader.intake.Intake;
import sudoku.grader.intake.Uploads;
import sudoku.grader.loading.Assignments;
import sudoku.grader.submission.Submission;
import sudoku.runtime.child.Outcome;

/** Assignments with tests alone: tasks, and the classes that are provided. */
@Tag("slow")
class TasksTest {
    private static final Path LAB = Skeletons.write(Skeleton.TESTS);
    private static final Grader GRADER = Skeletons.graderOf(LAB);
    private static final String MODEL = Skeletons.model(LAB);
    private static final String REMOVES_NOTHING = Skeletons.model(LAB, "values.removeIf(", "values.stream().anyMatch(");
    private static final String CHANGED_COPY = "interface Constraint { default boolean allows(int a, int b) {"
            + " return true; } void other(); }";

    @Test
    void eachTaskEarnsItsShareAndIsToldByItself() {
        Grade grade = grade("Arcs.java", Skeletons.model(LAB, "anyMatch", "allMatch"));

        assertThat(grade.tasks()).extracting(TaskResult::name, TaskResult::points, TaskResult::hidden)
                .containsExactly(tuple("support", 15.0, false), tuple("revise", 20.0, true));
        assertThat(grade.findings()).extracting(finding -> finding.mistake().title())
                .containsExactly("Fails a test of the task support", "Fails a test of the task revise");
    }

    @Test
    void anUntouchedStarterEarnsNothingNotEvenForStyle() {
        assertThat(GRADER.grade(Intake.of(Assignments.read(LAB)).readOne(LAB.resolve("starter"))).score()).isZero();
    }

    @Test
    void aTestThatIsNamedByItselfLeavesTheTaskOfItsClass() {
        Path lab = Skeletons.write(Skeleton.TESTS, "tasks:",
                "tasks:\n  - {name: quiet, points: 5, tests: 'ReviseTest#saysWhenNothingWasRemoved'}",
                "points: 60", "points: 60\n    all-or-nothing: true");

        assertThat(Skeletons.graderOf(lab).grade(Students.submissionOf(REMOVES_NOTHING)).tasks())
                .extracting(TaskResult::points, TaskResult::detail).containsExactly(tuple(5.0, "1 of 1 passed."),
                        tuple(30.0, "2 of 2 passed."), tuple(0.0, "0 of 2 passed. All must pass."));
    }

    @Test
    void aTaskAndItsBudgetCountOnlyIfWhatItNeedsPasses() {
        Path lab = Skeletons.write(Skeleton.TESTS, "points: 60",
                "points: 60\n    needs: support\n    work: {budget: 1_000_000, points: 7}");
        Grader grader = Skeletons.graderOf(lab);
        String onlyRevises = Skeletons.model(lab, "anyMatch", "allMatch", "!hasSupport(value, others, constraint)",
                "others.stream().noneMatch(other -> constraint.allows(value, other))");

        assertThat(grader.grade(Students.submissionOf(MODEL)).score()).isEqualTo(107);
        Grade grade = grader.grade(Students.submissionOf(onlyRevises));
        assertThat(grade.score()).isEqualTo(15 + 10);
        assertThat(grade.tasks().get(1).detail()).isEqualTo("3 of 3 passed. Pass support first.");
    }

    @Test
    void aTaskCanNeedOnlyAnEarlierOne() {
        Path lab = Skeletons.write(Skeleton.TESTS, "points: 30", "points: 30\n    needs: revise");

        assertThatThrownBy(() -> Assignments.read(lab)).hasMessageContaining("must name a task above this one");
    }

    @Test
    void eachBudgetOfCspNeedsItsTaskToBeRight() {
        assertThat(Assignments.named("csp").tasks()).filteredOn(task -> task.name().endsWith("-budget"))
                .hasSize(4).allMatch(task -> task.needs().equals(List.of(task.name().replace("-budget", ""))));
    }

    @Test
    void anExceptionThatATestCatchesIsShownWithItsLine() throws IOException {
        Path lab = Skeletons.write(Skeleton.TESTS);
        Skeletons.edit(lab.resolve("starter/src/test/java/SupportTest.java"), "assertTrue(Arcs",
                "try { Arcs.hasSupport(1, null, LESS); }"
                + " catch (RuntimeException e) { throw new AssertionError(\"It threw.\", e); }\n"
                + "assertTrue(Arcs");

        Finding finding = Skeletons.graderOf(lab).grade(Students.submissionOf(MODEL)).findings().get(0);

        assertThat(finding.code().get(0).code()).startsWith("return others.stream()");
        assertThat(finding.mistake().advice()).isEqualTo(Mistakes.CRASHES.advice());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tests: SupportTest | tests: SuportTest       | names SuportTest, but there is no such test
            tests: SupportTest | tests: SupportTest.none | There are SupportTest.oneOtherValueIsEnough
            tests: SupportTest | tests: ReviseTest       | is in more than one task: support, revise
            name: support      | name: Revise            | line 15: there is already a task or a puzzle called revise
            style:             | leaderboard:            | 'leaderboard' needs 'puzzles'
            """)
    void aMistakeInTheTasksIsFoundBeforeAnyoneIsGraded(String right, String wrong, String message) {
        assertThatThrownBy(() -> Skeletons.graderOf(Skeletons.write(Skeleton.TESTS, right, wrong)))
                .isInstanceOf(BadInputException.class).hasMessageContaining(message);
    }

    @Test
    void aTestInNoTaskIsNamed() {
        assertThat(Skeletons.graderOf(Skeletons.write(Skeleton.TESTS, ", RandomReviseTest", "")).warnings())
                .singleElement().asString().contains("in no task", "RandomReviseTest");
    }

    @Test
    void hiddenTestsAloneGetASeedFromTheSecretAndStudentsCannotReadIt() throws IOException {
        Path lab = Skeletons.write(Skeleton.TESTS);
        long seed = ProblemSet.of(Assignments.read(lab), "secret").testSeed();
        Skeletons.edit(lab.resolve("hidden-tests/RandomReviseTest.java"), "for (int trial",
                "assertEquals(" + seed + "L, Long.getLong(\"course.seed\"));\nfor (int trial");
        Skeletons.edit(lab.resolve("starter/src/test/java/ReviseTest.java"), "assertEquals(Set",
                "assertEquals(0L, Long.getLong(\"course.seed\"));\nassertEquals(Set");
        String prying = Skeletons.model(lab, "return values",
                "assert System.getProperty(\"course.seed\") == null;\nreturn values");

        assertThat(Skeletons.graderOf(lab).grade(Students.submissionOf(prying)).tests()).allMatch(TestResult::passed);
        assertThat(ProblemSet.of(Assignments.read(lab), "another").testSeed()).isNotEqualTo(seed);
    }

    @Test
    void aProvidedClassMayBeLeftOutOrHandedBack() throws IOException {
        assertThat(grade("Arcs.java", MODEL).score()).isEqualTo(100);
        Grade grade = grade("Arcs.java", MODEL, "Constraint.java",
                Files.readString(LAB.resolve("provided/Constraint.java")));

        assertThat(grade.score()).isEqualTo(100);
        assertThat(grade.repairs()).isEmpty();
    }

    @Test
    void aChangedCopyIsNeverUsedWhereverItIs() {
        for (Grade grade : List.of(grade("Arcs.java", MODEL, "Constraint.java", CHANGED_COPY),
                grade("Arcs.java", MODEL + CHANGED_COPY),
                grade("Arcs.java", "package mine;\n" + MODEL, "Constraint.java", "package mine;\n" + CHANGED_COPY),
                grade("mine.ipynb", Uploads.notebook(CHANGED_COPY + MODEL)))) {
            assertThat(grade.score()).isEqualTo(100);
            assertThat(grade.repairs()).singleElement().asString().contains("own Constraint was used");
        }
    }

    @Test
    void workThatNeedsItsChangedCopyIsFlagged() throws IOException {
        Grade grade = grade("Arcs.java", Skeletons.model(LAB, "return values", "constraint.other();\nreturn values"),
                "Constraint.java", CHANGED_COPY,
                "provided/Constraint.java", Files.readString(LAB.resolve("provided/Constraint.java")));

        assertThat(grade.tasks()).extracting(TaskResult::outcome).containsOnly(Outcome.COMPILE_ERROR);
        assertThat(grade.flags()).singleElement().asString().contains("may have cost points", "changed copy");
    }

    @Test
    void aNotebookIsToldOfTheCellThatShouldHaveDeclaredAClass() {
        Grade grade = grade("mine.ipynb", Uploads.notebook(MODEL.replace("return values", "return return")));

        assertThat(grade.findings().get(0).mistake()).isEqualTo(Mistakes.COMPILE_ERROR);
    }

    @Test
    void workOfSeveralFilesIsOneStudentsEvenIfSomeAreUnchanged(@TempDir Path folder) throws IOException {
        Path lab = Skeletons.write(Skeleton.TESTS);
        String queue = "public class Agenda { static void start() { } }";
        Files.writeString(lab.resolve("starter/src/main/java/Agenda.java"), queue);
        Uploads.write(folder, "ada.zip", Uploads.zip("Agenda.java", queue,
                "Arcs.java", Skeletons.model(lab, "return values", "Agenda.start();\nreturn values")));

        assertThat(Intake.of(Assignments.read(lab)).readOne(folder.resolve("ada.zip")).sources()).hasSize(2);
    }

    @Test
    void theStartersFilesStandInForThoseThatAreNotHandedIn() throws IOException {
        Path lab = Skeletons.write(Skeleton.TESTS);
        Files.writeString(lab.resolve("starter/src/main/java/Agenda.java"), "class Agenda { static void start() { } }");
        Grader grader = Skeletons.graderOf(lab);
        String work = Skeletons.model(lab, "return values", "Agenda.start();\nreturn values");

        assertThat(grader.grade(Students.submissionOf(work)).score()).isEqualTo(100);
        Grade without = grader.grade(Students.submissionOf("class Agenda { }"));
        assertThat(without.remarks()).singleElement().asString().contains("not handed in: Arcs.java");
        assertThat(without.flags()).isEmpty();
    }

    @Test
    void theTestsFindClassesThatAreNotInTheStartersPackage() throws IOException {
        Path lab = inPackage("arcs");
        String notebook = Uploads.notebook("int none = 0; none++;\n" + MODEL.replace("return values",
                "assert none == 1;\nreturn values"));

        assertThat(Skeletons.graderOf(lab).grade(Skeletons.upload(lab, "a.ipynb", notebook)).tests())
                .allMatch(TestResult::passed);
        assertThat(Skeletons.graderOf(lab)
                .grade(Students.submissionOf("package mine; import arcs.Constraint;\n" + MODEL))
                .tests()).allMatch(TestResult::passed);
    }

    @Test
    void workInAnotherPackageSeesTheProvidedClassesAndTheRestOfTheStarter() throws IOException {
        Path lab = Skeletons.write(Skeleton.TESTS);
        String agenda = "public class Agenda { public static void start() { } }";
        Files.writeString(lab.resolve("starter/src/main/java/Agenda.java"), agenda);
        Grader grader = Skeletons.graderOf(lab);
        String work = "package lab5;\n" + Skeletons.model(lab, "return values", "Agenda.start();\nreturn values");
        String helper = "package lab5; class Helper { }";

        for (Submission upload : List.of(Skeletons.upload(lab, "Arcs.java", "package lab5;\n" + MODEL),
                Skeletons.upload(lab, "Arcs.java", work),
                Skeletons.upload(lab, "Arcs.java", work, "Agenda.java", agenda),
                Skeletons.upload(lab, "Arcs.java", work.replace("import", "import lab5.Helper;\nimport"),
                        "Helper.java", helper, "Agenda.java", "package lab5; " + agenda),
                Skeletons.upload(lab, "Arcs.java", MODEL.replace("return values", "Agenda.start();\nreturn values"),
                        "Agenda.java", "package lab5; " + agenda))) {
            Grade grade = grader.grade(upload);
            assertThat(grade.tests()).as(grade.toString()).isNotEmpty().allMatch(TestResult::passed);
            assertThat(grade.flags()).isEmpty();
        }
    }

    @Test
    void workWithNoPackageJoinsAStarterThatHasOneAndLosesNoPointsForStyle() throws IOException {
        assertThat(Skeletons.graderOf(inPackage("arcs")).grade(Students.submissionOf(MODEL)).score()).isEqualTo(100);
    }

    @Test
    void workInAnotherPackageIsToldOfItsOwnError() {
        Grade grade = grade("Arcs.java", "package lab5;\n" + MODEL.replace("return values", "return valeus"));

        assertThat(grade.findings().get(0).text()).contains("valeus");
    }

    @Test
    void aStarterMayHaveTheNamesOfTheLibrarysCspButProvidedClassesMayNot() throws IOException {
        Path lab = inPackage("csp");
        assertThatThrownBy(() -> Skeletons.graderOf(lab))
                .hasMessageContaining("csp.Constraint has the name of one of the kit's");

        Path constraint = Files.move(lab.resolve("provided/csp/Constraint.java"),
                lab.resolve("starter/src/main/java/csp/Constraint.java"));

        assertThat(Skeletons.graderOf(lab).grade(Skeletons.upload(lab, "Arcs.java", "package csp;\n" + MODEL,
                "Constraint.java", Files.readString(constraint))).tests()).isNotEmpty().allMatch(TestResult::passed);
    }

    @Test
    void finishedJavaGoesBeforeANotebookThatWasOnlyTriedOut() throws IOException {
        String scratch =
                Files.readString(LAB.resolve("starter/lab.ipynb")).replace("public final", "/* todo */ public final")
                .replace("\"check(", "\"int x = 1; check(");
        Grade grade = grade("src/main/java/Arcs.java", MODEL, "lab.ipynb", scratch);

        assertThat(grade.score()).isEqualTo(100);
        assertThat(grade.flags()).isEmpty();
    }

    private static Grade grade(Object... files) {
        return GRADER.resultOf(Skeletons.upload(LAB, files)).grade();
    }

    private static Path inPackage(String name) throws IOException {
        Path lab = Skeletons.write(Skeleton.TESTS);
        for (String place : List.of("provided", "starter/src/main/java", "starter/src/test/java", "hidden-tests")) {
            for (SourceFile file : Students.javaFilesIn(lab.resolve(place))) {
                Files.delete(lab.resolve(place).resolve(file.path()));
                Uploads.write(lab.resolve(place), name + "/" + file.path(), "package " + name + ";\n" + file.text());
            }
        }
        return lab;
    }
}
