package sudoku.kernel.lessons;

import static sudoku.puzzles.ReportPuzzles.PROBLEMS;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_1;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_2;

import java.util.function.BiFunction;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Solver;
import sudoku.grader.grade.Outcome;
import sudoku.grader.kinds.sudoku.BoardVerdict;
import sudoku.grader.kinds.sudoku.SudokuCase;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.Probe;
import sudoku.kernel.check.Question;
import sudoku.methods.PartialDomains;
import sudoku.puzzles.Puzzle;

/** The summary table. Its checks ask the grader's own judge. */
public final class Lesson6 {
    private static final String SOUND = "no wrong digit";
    private static final String FAITHFUL = "all that the described method places, and no guess";

    private Lesson6() {
    }

    /** "solved", "stuck" or "wrong", for a board and its puzzle's solution. */
    public static CheckResult checkOutcome(BiFunction<Board, Board, String> answer) {
        return Exercise.check(PracticeBoards.all().filter(board -> isProper(givensOf(board))).map(board -> {
            SudokuCase problem = problemOf(givensOf(board));
            Outcome outcome = BoardVerdict.of(problem, board.history().standing()).outcome();
            return new Question(board, "outcome(board, solution)").returns(outcome.toString(),
                    copy -> answer.apply(copy, Board.parse(problem.answer())),
                    actual -> outcome == Outcome.WRONG
                            ? "The digit in italics is not the solution's. That is wrong, even with cells left."
                            : "An empty cell differs from the solution too, but is not wrong. Mind the spelling.");
        }));
    }

    /** A method that never guesses, does all that the fifth row describes, and solves Problems 1 and 3 alone. */
    public static CheckResult checkFifthRow(Solver answer) {
        Stream<Probe> described = PracticeBoards.solvable().filter(board -> board.size() == 4).map(board ->
                new Question(board, "fifthRow(board)").causes(FAITHFUL,
                        copy -> strength(board, Answers.after(answer, copy)),
                        "Keep the box scan and naked singles, repeat until nothing changes, and add only deduction."));
        Stream<Probe> reported = PROBLEMS.stream().map(puzzle -> {
            boolean solves = !puzzle.equals(PROBLEM_2);
            return new Question(puzzle.board(), "fifthRow(board), on " + puzzle).causes(solves ? "solved" : "stuck",
                    board -> outcomeOf(answer, board).toString(),
                    solves ? "It needs another rule, or a different one. Lesson 4 had three switches."
                            : "The 1994 program did not solve this one. Try a smaller change, or a different one.");
        });
        return Exercise.checkSolver(Stream.concat(described, reported), answer);
    }

    /** Any solver that never leaves a wrong digit, and solves the compulsory problem. */
    public static CheckResult checkMySolver(Solver answer) {
        Stream<Probe> sound = PracticeBoards.solvable().filter(Lesson6::isProper).map(board ->
                new Question(board, "mySolver(board)").causes(SOUND,
                        copy -> outcomeOf(answer, copy) == Outcome.WRONG ? "It left a wrong digit." : SOUND,
                        "Being stuck is allowed; being wrong is not. If you guess, erase each guess that fails."));
        Probe compulsory = new Question(PROBLEM_1.board(), "mySolver(board), on problem-1").causes("solved",
                board -> outcomeOf(answer, board).toString(),
                "Problem 1 is compulsory. Any deduction of the course solves it, if repeated until nothing changes.");
        return Exercise.checkSolver(Stream.concat(sound, Stream.of(compulsory)), answer);
    }

    private static String strength(Board start, Board actual) {
        if (PracticeBoards.SEARCH.count(actual, 300) < PracticeBoards.SEARCH.count(start, 300)) {
            return "It placed a digit that does not follow from the board.";
        }
        return Answers.isPartOf(Answers.after(PartialDomains.asDescribed(), start), actual)
                ? FAITHFUL : "It stopped before the method as described would.";
    }

    private static Outcome outcomeOf(Solver solver, Board start) {
        return BoardVerdict.of(problemOf(start), Answers.after(solver, start).history().standing()).outcome();
    }

    private static SudokuCase problemOf(Board givens) {
        return SudokuCase.of(new Puzzle("practice", givens.toLine()));
    }

    private static Board givensOf(Board board) {
        Board givens = board.copy();
        board.history().standing().forEach(move -> givens.erase(move.cell()));
        return givens;
    }

    private static boolean isProper(Board board) {
        return PracticeBoards.SEARCH.count(board, 2) == 1;
    }
}
