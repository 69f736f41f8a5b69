package sudoku.grader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.cells.code.SourceFile;
import sudoku.cells.notebook.NotebookFile;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.assignment.ProblemSet;
import sudoku.grader.loading.Assignments;
import sudoku.grader.submission.Submission;
import sudoku.referee.Answer;
import sudoku.referee.Referee;
import sudoku.referee.Ruling;

/** The referee and the model solution of lab-1995. */
class ShikakuTest {
    private static final Referee REFEREE = ShippedReferees.of("lab-1995", "ShikakuReferee");
    private static final String PUZZLE = "4 5\n- 4 - 2 -\n- - - - 4\n- - 6 - -\n4 - - - -\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a a b b c/a d d - c/e d d - c/e e - - c | Makes a region that is no rectangle. The region at r1c1 | [a]
            a a b b c/a a d d c/b b d d c/b b d d c | Makes a region that is no rectangle. The region at r1c3 | [b]
            a a b b c/a a d d c/a a d d c/a a d d c | Puts several numbers, or none, in a rectangle. The r    | [a]
            a a b b c/a a x x c/e e d d c/e e d d c | Puts several numbers, or none, in a rectangle. The r    | [x]
            a a b b c/a a d d c/- - d d c/e e d d c | Makes a rectangle of the wrong area. The region at r4c1 | [e]
            a a b b c/a a d d c/- - d d c/- - d d c | Leaves cells out. Cells that are in no rectangle: 4.    | [-]
            """)
    void itNamesTheBrokenRuleAndMarksItsRegion(String answer, String words, String marked) {
        Ruling ruling = REFEREE.judge(PUZZLE, new Answer(answer.replace('/', '\n')));

        assertThat(ruling.toString()).startsWith(words);
        assertThat(ruling.isWrong()).isEqualTo(!marked.equals("[-]"));
        assertThat(ruling.picture()).contains(marked);
        assertThat(ruling.picture().replace(marked, "")).doesNotContain("[");
        assertThat(ruling.svg()).contains("#f6b5aa", "<path d=\"M0 0H140V112H0zM56 0v28");
    }

    @Test
    void domainsAreEnoughForTheFirstPuzzleThatTheNotebookTries(@TempDir Path folder) throws IOException {
        Assignment lab = Assignments.named("lab-1995");
        String cell = NotebookFile.read(lab.folder().starter().resolve("lab-1995.ipynb")).sources().stream()
                .filter(source -> source.startsWith("drawShikaku(")).findFirst().orElseThrow();
        Files.writeString(folder.resolve("first.txt"), cell.split("\"\"\"")[1].stripIndent().strip());
        Files.copy(lab.folder().path().resolve("ShikakuReferee.java"), folder.resolve("ShikakuReferee.java"));
        Assignment tryOut = Assignments.read(Students.writeAssignment(folder, """
                format: 1
                title: A try-out
                referee: ShikakuReferee.java
                limits: {cpu-seconds: 5, memory-mb: 256}
                puzzles: [{name: first, file: first.txt, points: 1}]"""));
        List<SourceFile> neverAssumes = new ArrayList<>(lab.folder().javaFilesIn(lab.folder().solution()));
        neverAssumes.removeIf(source -> source.name().equals("Tiler.java"));
        neverAssumes.addAll(lab.folder().javaFilesIn(lab.folder().wrongSolutions().resolve("never-assumes")));

        assertThat(Grader.prepare(ProblemSet.of(tryOut, "secret"), Students.COMPILERS)
                .resultOf(Submission.of("ada", neverAssumes)).grade().score()).isEqualTo(1);
    }

    @Test
    void itAcceptsJustTheMutationsThatObeyTheRules() {
        assertThat(mutationsRejected(PUZZLE, "a a b b c\na a d d c\ne e d d c\ne e d d c")).isGreaterThan(60);
        assertThat(mutationsRejected("2 3\n2 - 1\n- 2 1\n", "a a b\nc c d")).isGreaterThan(15);
    }

    @Test
    @EnabledIfSystemProperty(named = "puzzles", matches = ".+")
    void andSoOnThePublishedSolutions() throws IOException {
        List<String> puzzles = ShippedReferees.publicGrids("shikaku.txt");
        List<String> solutions = ShippedReferees.publicGrids("shikaku-solutions.txt");

        long rejected = IntStream.range(0, 150).parallel().mapToLong(index ->
                mutationsRejected(puzzles.get(index) + "\n", solutions.get(index).split("\n", 2)[1])).sum();

        System.out.println("Mutations rejected: " + rejected);
        assertThat(rejected).isGreaterThan(100_000);
    }

    @Test
    @EnabledIfSystemProperty(named = "puzzles", matches = ".+")
    void theModelSolvesAllThePublicPuzzles(@TempDir Path folder) throws IOException {
        assertThat(ShippedReferees.solvedByTheModel("lab-1995", "ShikakuReferee.java",
                ShippedReferees.publicGrids("shikaku.txt"), folder)).isEqualTo(150);
    }

    private static long mutationsRejected(String puzzle, String solution) {
        List<String> words = List.of(puzzle.strip().split("\\s+"));
        int width = Integer.parseInt(words.get(1));
        List<String> labels = List.of(solution.strip().split("\\s+"));
        assertThat(REFEREE.judge(puzzle, new Answer(solution)).isSolved()).as(puzzle).isTrue();
        return IntStream.range(0, labels.size()).boxed().flatMap(cell -> mutationsAt(cell, labels, width))
                .filter(mutant -> {
                    String answer = IntStream.range(0, labels.size())
                            .mapToObj(cell -> mutant.get(cell) + (cell % width == width - 1 ? "\n" : " "))
                            .collect(Collectors.joining());
                    boolean obeys = obeysTheRules(words.subList(2, words.size()), mutant, width);
                    assertThat(REFEREE.judge(puzzle, new Answer(answer)).isSolved()).as(answer).isEqualTo(obeys);
                    return !obeys;
                }).count();
    }

    /** The cell is left out, gets a new label or a neighbour's, or swaps with a neighbour; or their regions merge. */
    private static Stream<List<String>> mutationsAt(int cell, List<String> labels, int width) {
        List<List<String>> mutants = new ArrayList<>(List.of(with(labels, cell, "-"), with(labels, cell, "new")));
        for (int other : new int[] {cell - width, cell - 1, cell + 1, cell + width}) {
            if (other >= 0 && other < labels.size() && !labels.get(other).equals(labels.get(cell))) {
                mutants.add(with(labels, cell, labels.get(other)));
                if (other > cell) {
                    mutants.add(with(with(labels, cell, labels.get(other)), other, labels.get(cell)));
                    List<String> merged = new ArrayList<>(labels);
                    Collections.replaceAll(merged, labels.get(other), labels.get(cell));
                    mutants.add(merged);
                }
            }
        }
        return mutants.stream();
    }

    private static List<String> with(List<String> labels, int cell, String label) {
        List<String> changed = new ArrayList<>(labels);
        changed.set(cell, label);
        return changed;
    }

    /** Not the referee's way: from each number's label it grows a full rectangle, and those must tile the grid. */
    private static boolean obeysTheRules(List<String> givens, List<String> labels, int width) {
        Set<Integer> covered = new HashSet<>();
        for (int cell = 0; cell < labels.size(); cell++) {
            String label = labels.get(cell);
            if (!givens.get(cell).equals("-")) {
                int first = labels.indexOf(label);
                int last = labels.lastIndexOf(label);
                List<Integer> block = IntStream.rangeClosed(first, last)
                        .filter(each -> each % width >= first % width && each % width <= last % width).boxed().toList();
                if (label.equals("-") || block.size() != Integer.parseInt(givens.get(cell))
                        || !block.stream().allMatch(each -> labels.get(each).equals(label) && covered.add(each))) {
                    return false;
                }
            }
        }
        return covered.size() == labels.size();
    }
}
