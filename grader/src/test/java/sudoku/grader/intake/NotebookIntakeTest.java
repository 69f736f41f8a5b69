package sudoku.grader.intake;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.grader.Kit;
import sudoku.grader.Students;
import sudoku.grader.assignment.Assignment;
import sudoku.grader.handout.StarterProject;
import sudoku.grader.judge.Grade;

class NotebookIntakeTest {
    private static final String USING_MISSING = """
            class Mine implements Solver {
                public void solve(Board board) {
                    if (board.size() == 4) { board.place(CORNER, missing(board)); }
                }
            }""";

    @TempDir
    Path folder;

    @Test
    void takesTheLastSolverAndWhatItNeedsAndNothingElse() throws IOException {
        Grade grade = grade("tiny",
                "%maven org.example:plots:1\nimport org.example.Plot;\nimport java.time.Duration",
                "class Mine implements Solver { public void solve(Board board) { first try } }",
                "final Cell CORNER = new Cell(2, 2);",
                "private static final Cell CORNER = new Cell(1, 1)  // the real one; not \"r2c2\"",
                "Board board = PROBLEM_1.board();\nboard.place(new Cell(1, 1), 7);\nreplay(new Search(), board)",
                "int missing(Board board) { return 0; }\nint missing(int unused) { return 0; }",
                "/** The digit. */\nint missing(Board b) {\n  Duration.ZERO.toString(); printf(\"}\");\n"
                        + "  return b.digits().minus(b.digitsIn(b.row(1))).only();\n}",
                "this cell is { not Java",
                "%%timeit\nint missing(Board b) { return 0; }",
                USING_MISSING,
                "new Mine().solve(board);\nSystem.out.println(CORNER);\ntryOnProblems(new Mine())");
        assertThat(grade.findings()).isEmpty();
        assertThat(grade.score()).isEqualTo(30);
    }

    @Test
    void statementsThatFillTablesAreKept() throws IOException {
        Grade grade = grade("tiny",
                "int[] ROWS = new int[2], COLUMNS = {0, 0};\nfor (int i = 0; i < 2; i++) ROWS[i] ="
                        + " i;\nCOLUMNS[ROWS[1]]++",
                "Map<String, List<Integer>> named = new HashMap<>();\nnamed.put(\"a\", new ArrayList<>());\n"
                        + "if (named.isEmpty()) { } else { named.get(\"a\").add(1); }",
                "var late = new ArrayList<Integer>();\nvar one = named.size();\nvoid fill() { late.add(one); }",
                "fill();",
                "record Spot(int row, int column) { static int[] ONES = new int[1]; }\nArrays.fill(Spot.ONES, 1);",
                "System.out.println(ROWS[5] == 1);\nreplay(board -> named.clear(), PROBLEM_1.board())",
                "Cell CORNER = new Cell(ROWS[1] * COLUMNS[1] * Spot.ONES[0], named.get(\"a\").get(0) * late.get(0));",
                "Function<Board, DigitSet> lacking = b -> { return b.digits().minus(b.digitsIn(b.row(1))); };",
                "int missing(Board board) { return lacking.apply(board).only(); }",
                USING_MISSING);
        assertThat(grade.findings()).isEmpty();
        assertThat(grade.score()).isEqualTo(30);
    }

    @Test
    void aTrialIsNotKeptJustBecauseItMovesTheSolversCounter() throws IOException {
        assertThat(grade("tiny", "long calls = 0;\nCell CORNER = new Cell(1, 1);",
                "int missing(Board b) { calls++; return b.digits().minus(b.digitsIn(b.row(1))).only(); }",
                "missing(Board.empty(9));",
                "void measure() { calls = 0; new Search().run(PROBLEM_1.board()); }\nmeasure();",
                USING_MISSING).score()).isEqualTo(30);
    }

    @Test
    void errorsNameTheCell() throws IOException {
        String corner = "Cell CORNER = new Cell(1, 1);";
        assertThat(grade("tiny", corner, "\n// two\nint missing(Board b) {\n  return nothing;\n}", USING_MISSING)
                .verdicts().get(0).detail()).startsWith("cell 3, line 4: cannot find symbol").doesNotContain("$");
        assertThat(grade("tiny", corner, "int missing(Board b) {\n  return 1 / 0;\n}", USING_MISSING).findings().get(0)
                .code()).extracting(line -> line.where() + ": " + line.code())
                .startsWith("cell 3, line 2: return 1 / 0;").hasSize(2);
    }

    @Test
    void aNotebookPassesTheTestsAndTheStyleRulesLikeAFile() throws IOException {
        assertThat(grade("propagation", Students.model("propagation").replaceAll("import .*", "")).score())
                .isEqualTo(100);
    }

    @Test
    void ofTheTwoStartersTheOneThatWasEditedIsGraded() throws IOException {
        Assignment lab = Kit.current().assignment("lab-1994");
        StarterProject.write(Kit.current(), lab, folder);
        Uploads.write(folder, "lab-1994.ipynb", notebookOf(Students.model("lab-1994")));
        Submission submission = Intake.readOne(folder, Starter.in(lab.starter()));
        assertThat(submission.sources()).extracting(SourceFile::path).containsExactly("lab-1994.ipynb");
        assertThat(submission.doubts()).isEmpty();
    }

    private Grade grade(String assignment, String... cells) throws IOException {
        Uploads.write(folder, "renamed (2).ipynb", notebookOf(cells));
        return Students.graderOf(assignment).resultOf(Intake.readOne(folder, Starter.NONE)).grade();
    }

    /** A cell of text, and then these of code. */
    private static String notebookOf(String... cells) {
        ObjectNode notebook = new ObjectMapper().createObjectNode();
        ArrayNode all = notebook.putArray("cells");
        all.addObject().put("cell_type", "markdown").put("source", "class Prose implements Solver { }");
        List.of(cells).forEach(cell -> all.addObject().put("cell_type", "code").put("source", cell));
        return notebook.toString();
    }
}
