package sudoku.grader.kinds.sudoku;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import sudoku.Board;
import sudoku.Cell;
import sudoku.DigitSet;
import sudoku.Idea;
import sudoku.SolutionCounter;
import sudoku.Solver;
import sudoku.Unit;
import sudoku.Uses;
import sudoku.common.errors.GraderFault;
import sudoku.common.files.TextDecoder;
import sudoku.common.files.YamlValue;
import sudoku.grader.grade.MethodLabel;
import sudoku.grader.kinds.AssignmentKind;
import sudoku.grader.kinds.Case;
import sudoku.grader.kinds.PuzzleJudge;
import sudoku.grader.kinds.PuzzleSource;
import sudoku.grader.kinds.RunningProgram;
import sudoku.grader.kinds.sudoku.attempts.BoardProgram;
import sudoku.grader.kinds.sudoku.method.MethodLabels;
import sudoku.grader.kinds.sudoku.puzzles.SudokuCase;
import sudoku.grader.kinds.sudoku.puzzles.SudokuSource;
import sudoku.grader.program.Contract;
import sudoku.grader.program.Library;
import sudoku.puzzles.Puzzle;
import sudoku.runtime.board.NotebookStandIns;
import sudoku.runtime.board.RaceCaller;
import sudoku.runtime.child.Request;

/** Classic Sudoku, with solvers that work on the library's {@link Board}. */
public record SudokuKind(MethodRule rule, TextDecoder decoder) implements AssignmentKind {
    /** What it calls in a student's program. */
    public static final Contract CONTRACT = new Contract(Contract.Form.INTERFACE,
            new Contract.Call(Solver.class.getName(), "solve"), Board.class.getName(),
            new Contract.Call(SolutionCounter.class.getName(), "count"), Uses.class.getName(),
            List.of("solve", "mySolver"), "It gets its puzzle from the board, and leaves its answer there.");

    /** The kit's library, which is about Sudoku whatever an assignment is about. */
    public static Library library() {
        try (InputStream rules = SudokuKind.class.getResourceAsStream("library-rules.txt")) {
            String text = new String(rules.readAllBytes(), StandardCharsets.UTF_8);
            List<String> classNames = List.of(Cell.class.getName(), DigitSet.class.getName(), Unit.class.getName(),
                    Solver.class.getName(), Puzzle.class.getName());
            return new Library(text, NotebookStandIns.class, classNames);
        } catch (IOException e) {
            throw new GraderFault("Cannot read the kit's own code", e);
        }
    }

    @Override
    public Contract contract() {
        return CONTRACT;
    }

    @Override
    public List<String> puzzleKeys() {
        return List.of("givens", "file", "generate", "copies", "count-up-to");
    }

    @Override
    public PuzzleSource puzzlesOf(String name, YamlValue entry) {
        return SudokuSource.read(name, entry, decoder);
    }

    @Override
    public MethodLabel methodNamed(YamlValue method) {
        Set<Idea> ideas = EnumSet.noneOf(Idea.class);
        for (YamlValue idea : method.oneOrMore()) {
            ideas.add(idea.oneOf(List.of(Idea.values())));
        }
        return MethodLabels.of(ideas);
    }

    @Override
    public Request requestFor(Case puzzle, Duration cpuTime) {
        return BoardProgram.requestFor(puzzle.text(), ((SudokuCase) puzzle).countUpTo(), cpuTime);
    }

    @Override
    public Request raceOver(List<Case> puzzles, Duration cpuTime) {
        return Request.call(RaceCaller.class, puzzles.stream().map(Case::text).toList(), cpuTime);
    }

    @Override
    public PuzzleJudge judgeOf(RunningProgram program) {
        return new SudokuJudge(rule, program);
    }

    @Override
    public String fingerprint() {
        return rule.toString();
    }
}
