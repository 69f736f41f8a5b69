package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.common.Kit;
import sudoku.common.files.YamlValue;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.grade.Grade;
import sudoku.grader.intake.Intake;
import sudoku.grader.loading.Assignments;
import sudoku.referee.Answer;
import sudoku.referee.PuzzleOptions;
import sudoku.referee.Referee;
import sudoku.referee.Ruling;
import sudoku.referee.Target;

/** The referee, the model solution and the example class of colouring. */
class ColouringTest {
    private static final Assignment SHIPPED = Assignments.named("colouring");
    private static final Path FOLDER = SHIPPED.folder().path();
    private static final Referee REFEREE = ShippedReferees.of("colouring", "ColouringReferee");
    /** The hand-out's. */
    private static final String GRAPH = "p edge 6 9\ne 1 3\ne 1 5\ne 2 4\ne 2 6\ne 3 4\ne 3 5\ne 4 5\ne 4 6\ne 5 6\n";
    /** A ring of five, and a vertex with no neighbour, with all the quirks of published files. */
    private static final String PUBLISHED = "c e 1 3\r\nc\r\n\r\np col 6 11\r\ne 1 2\r\ne 2 1\r\n e  2\t3 \r\ne 3 2\r\n"
            + "c more\r\ne 3 4\r\ne 4 3\r\ne 4 5\r\ne 5 4\r\ne 5 1\r\ne 1 5\r\ne 2 2\r\n\r\n";

    @TempDir
    Path copy;

    private record Level(String needs, int vertices) implements PuzzleOptions {
        @Override
        public int number(String key, int otherwise) {
            return vertices;
        }

        @Override
        public String text(String key, String otherwise) {
            return needs;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 3 2 1 3 2 | Solved at a cost of 3.
            1 1 2 3 4 2 | Solved at a cost of 4.
            6 4 2 6 4 2 | Solved at a cost of 3.
            1 2 3 4 5 6 | Solved at a cost of 6.
            1 1 2 3 4 4 | Gives two neighbours the same colour. Vertices 5 and 6 share an edge, and both have colour 4.
            0 1 2 2 0 0 | Gives two neighbours the same colour. Vertices 3 and 4 share an edge, and both have colour 2.
            1 3 2 1 0 0 | Leaves a vertex without a colour. Vertex 5 has no colour.
            """)
    void aValidColouringCostsItsColoursAndAnyOtherIsToldWhy(String answer, String ruling) {
        assertThat(REFEREE.judge(GRAPH, new Answer(answer))).hasToString(ruling);
    }

    @ParameterizedTest
    @CsvSource({"1 3 2 1 3, should have 6", "1 3 2 1 3 7, from 0 to 6", "1 3 2 1 3 -1, from 0 to 6",
        "so far it has 3 colours, has 'so'"})
    void anAnswerInAnotherFormIsUnreadable(String answer, String why) {
        assertThatExceptionOfType(Answer.Unreadable.class).isThrownBy(() -> REFEREE.judge(GRAPH, new Answer(answer)))
                .withMessageContaining(why);
    }

    @Test
    void theHandOutShowsTheRefereesOwnRulingAndTargets() {
        Ruling clash = REFEREE.judge(GRAPH, new Answer("1 1 2 3 3 2"));

        assertThat(FOLDER.resolve("README.md")).content().contains(clash.title(), clash.detail());
        assertThat(FOLDER.resolve("wrong.svg")).content().isEqualToIgnoringNewLines(clash.svg());
        assertThat(clash.picture()).contains("Vertex 4 has colour 3", "colour 3: [5]");
        assertThat(costsOf(GRAPH)).containsExactly(4L, 3L, 3L);
    }

    @Test
    void ofALargeGraphThePartWithTheClashIsDrawn() {
        String star = IntStream.rangeClosed(2, 99).mapToObj(leaf -> "e 1 " + leaf + "\n")
                .collect(Collectors.joining("", "p edge 99 98\n", ""));

        assertThat(REFEREE.judge(star, new Answer("1 " + "2 ".repeat(97) + "1")).svg())
                .contains("16 of 99 vertices", ">99</text>").containsPattern("<path d='M[^M']+' stroke='#e0452c'");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void eachLevelNeedsItsMethod(long seed) {
        Random random = new Random(seed);
        List<Long> easy = costsOf(REFEREE.generate(new Level("greedy", 16), random));
        List<Long> medium = costsOf(REFEREE.generate(new Level("dsatur", 40), random));
        List<Long> hard = costsOf(REFEREE.generate(new Level("local-search", 125), random));

        assertThat(easy).containsOnly(easy.get(0));
        assertThat(medium.get(0)).isGreaterThanOrEqualTo(9);
        assertThat(medium).endsWith(6L, 6L);
        assertThat(List.of(hard.get(0) - hard.get(1), hard.get(1) - hard.get(2))).allMatch(gain -> gain >= 3);
    }

    @ParameterizedTest
    @CsvSource({"luck, 125, 'needs'", "local-search, 20, from 100 to 500", "greedy, 501, from 4 to 500"})
    void aLevelThatCannotBeMadeIsRefused(String needs, int vertices, String why) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> REFEREE.generate(new Level(needs, vertices), new Random(1)))
                .withMessageContaining(why);
    }

    @ParameterizedTest
    @CsvSource({"c nothing, needs a line", "p edge 2 1/e 1 3, e 1 3", "e 1 2/p edge 2 1, e 1 2",
        "p edge 2 1/1 2, 1 2", "p edge 2 1/e 1, e 1"})
    void aFileThatIsNoGraphIsRefused(String text, String why) {
        assertThatIllegalArgumentException().isThrownBy(() -> REFEREE.targets(text.replace('/', '\n')))
                .withMessageContaining(why);
    }

    @Test
    void noMethodIsNamedFromAnAnswerThatIsWrongOrWasteful() {
        String allDifferent = IntStream.rangeClosed(1, 125).mapToObj(String::valueOf).collect(Collectors.joining(" "));

        assertThat(REFEREE.methodOf(puzzle -> Optional.empty())).isEmpty();
        assertThat(REFEREE.methodOf(puzzle -> Optional.of(new Answer("1 ".repeat(125))))).isEmpty();
        assertThat(REFEREE.methodOf(puzzle -> Optional.of(new Answer(allDifferent)))).isEmpty();
    }

    @Test
    @Tag("slow")
    void theModelAndTheRefereeReadPublishedFiles() throws IOException {
        Path graphs = Files.createDirectory(copy.resolve("graphs"));
        Files.writeString(graphs.resolve("1.col"), PUBLISHED);
        Files.writeString(graphs.resolve("2.col"), "p edge 3 0\n");
        Assignment published = copyWith(file ->
                file.with("puzzles", List.of(Map.of("name", "all", "file", "graphs", "points", 2))));

        assertThat(gradeOf(graderOf(published, "secret"), "solution").verdicts())
                .map(verdict -> verdict.cost().orElseThrow().value()).containsExactly(3L, 1L);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"spring", "autumn"})
    void eachMethodEarnsClearlyMoreThanTheOneBefore(String secret) throws IOException {
        Grader grader = graderOf(copyWith(file -> file), secret);

        assertThat(gradeOf(grader, "example-class/student-1").score()).isEqualTo(36);
        assertThat(gradeOf(grader, "example-class/student-4").score()).isBetween(65.0, 90.0);
        assertThat(gradeOf(grader, "solution").score()).isEqualTo(100);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            student-1 | Greedy                | [1]
            student-2 | Greedy (by degree)    | [1]
            student-3 | Greedy (other orders) | [1]
            student-4 | DSATUR                | [1, 2]
            student-5 | Greedy (other orders) | [1]
            student-6 | Local search          | [1, 2, 3]
            """)
    void eachExampleStudentHasTheRowOfTheirMethod(String student, String method, String solved) throws IOException {
        Grader grader = Grader.prepare(ProblemSet.publicPartOf(copyWith(file -> file)), Students.COMPILERS);
        Grade grade = gradeOf(grader, "example-class/" + student);

        assertThat(grade.method().label()).hasToString(method);
        assertThat(grade.solvedProblems()).hasToString(solved);
        assertThat(grade.flags()).isEmpty();
    }

    /** The copy has no leaderboard, which would take most of the time. */
    private Assignment copyWith(UnaryOperator<YamlValue> change) throws IOException {
        PathUtils.copyDirectory(FOLDER, copy);
        Path file = copy.resolve(Kit.ASSIGNMENT_FILE);
        Files.writeString(file,
                change.apply(YamlValue.parse(file, Files.readString(file)).without("leaderboard")).toYaml());
        return Assignments.read(copy);
    }

    private static Grader graderOf(Assignment assignment, String secret) {
        return Grader.prepare(ProblemSet.of(assignment, secret), Students.COMPILERS);
    }

    private static Grade gradeOf(Grader grader, String work) {
        return grader.grade(Intake.of(SHIPPED).readOne(FOLDER.resolve(work)));
    }

    private static List<Long> costsOf(String graph) {
        return REFEREE.targets(graph).stream().map(Target::cost).toList();
    }
}
