package sudoku.kernel.lessons;

import static sudoku.puzzles.ReportPuzzles.PROBLEMS;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_1;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_2;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.Board;
import sudoku.Solver;
import sudoku.draw.Picture;
import sudoku.grader.grade.Outcome;
import sudoku.grader.kinds.sudoku.BoardVerdict;
import sudoku.grader.kinds.sudoku.SudokuCase;
import sudoku.kernel.check.CheckResult;
import sudoku.kernel.check.Exercise;
import sudoku.kernel.check.OffLimits;
import sudoku.kernel.check.Probe;
import sudoku.kernel.check.Question;
import sudoku.kernel.check.WrongAnswer;
import sudoku.methods.PartialDomains;
import sudoku.puzzles.Generator;
import sudoku.puzzles.Order;
import sudoku.puzzles.Puzzle;

/** The summary table. Its checks ask the grader's own judge. */
public final class Lesson6 {
    private static final int LARGE_BOARDS = 40;
    private static final String ON_A_WRONG_DIGIT =
            "Being stuck is allowed; being wrong is not. If you guess, erase each guess that fails.";

    private Lesson6() {
    }

    /** "solved", "stuck" or "wrong", for a board and its puzzle's solution. */
    public static CheckResult checkOutcome(BiFunction<Board, Board, String> answer) {
        return Exercise.check(PracticeBoards.all().filter(board -> isProper(givensOf(board))).map(board -> {
            SudokuCase problem = problemOf(givensOf(board));
            Outcome outcome = BoardVerdict.of(problem, board.history().standing()).outcome();
            return new Question(board, "outcome(board, solution)").returns(outcome.toString(),
                    copy -> answer.apply(copy, Board.parse(problem.answer())),
                    actual -> outcomeHint(outcome, actual));
        }));
    }

    /** A method that never guesses, does all that the fifth row describes, and solves Problems 1 and 3 alone. */
    public static CheckResult checkFifthRow(Solver answer) {
        // On a small board nearly any rule does all that the described method does.
        Generator generator = new Generator(9, Order.ANYTHING, 1994);
        Stream<Board> large = IntStream.rangeClosed(1, LARGE_BOARDS)
                .mapToObj(number -> generator.puzzle(number).board());
        Stream<Probe> described = Stream.concat(PracticeBoards.solvable(), large).map(board ->
                new Question(board, "fifthRow(board)").causes("all that the described method places, and no guess",
                        copy -> weakness(board, Answers.after(answer, copy))));
        Stream<Probe> reported = PROBLEMS.stream().map(puzzle -> puzzle.equals(PROBLEM_2)
                ? ending("fifthRow", puzzle, answer, Outcome.STUCK,
                        "The 1994 program did not solve this one. Try a smaller change, or a different one.")
                : ending("fifthRow", puzzle, answer, Outcome.SOLVED, "It needs another rule, or a different one, and"
                        + " must repeat them all until nothing changes. Lesson 4 had three switches."));
        return Exercise.checkSolver(Stream.concat(described, reported), answer, OffLimits.SEARCH);
    }

    /** Any solver that never leaves a wrong digit, and solves the compulsory problem. */
    public static CheckResult checkMySolver(Solver answer) {
        Stream<Probe> sound = PracticeBoards.solvable().filter(Lesson6::isProper).map(board ->
                new Question(board, "mySolver(board)").causes("no wrong digit", copy -> {
                    answer.solve(copy);
                    Board solution = Answers.after(PracticeBoards.SEARCH, board);
                    return Answers.isPartOf(copy, solution) ? Optional.empty() : Optional.of(WrongAnswer.drawn(
                            "It left a wrong digit.", ON_A_WRONG_DIGIT, Picture.of(solution), Picture.of(copy)));
                }));
        Probe compulsory = ending("mySolver", PROBLEM_1, answer, Outcome.SOLVED,
                "Problem 1 is compulsory. Any deduction of the course solves it, if repeated until nothing changes.");
        return Exercise.checkSolver(Stream.concat(sound, Stream.of(compulsory)), answer, OffLimits.SOLVERS);
    }

    private static String outcomeHint(Outcome outcome, String actual) {
        if (!List.of("solved", "stuck", "wrong").contains(actual)) {
            return "The answer is one of solved, stuck and wrong, spelt just so.";
        } else if (outcome == Outcome.WRONG) {
            return "The digit in italics is not the solution's. That is wrong, even with cells left.";
        }
        return actual.equals("wrong") && outcome == Outcome.STUCK
                ? "An empty cell differs from the solution too, but is not wrong."
                : "No digit here is wrong. So it is solved if the board is full, and stuck if not.";
    }

    private static Probe ending(String name, Puzzle puzzle, Solver answer, Outcome expected, String hint) {
        return new Question(puzzle.board(), name + "(board), on " + puzzle).causes(expected.toString(),
                board -> Optional.of(outcomeOf(answer, board)).filter(actual -> actual != expected).map(actual ->
                        new WrongAnswer(actual.toString(), actual == Outcome.WRONG ? ON_A_WRONG_DIGIT : hint)));
    }

    private static Optional<WrongAnswer> weakness(Board start, Board actual) {
        Board described = Answers.after(PartialDomains.asDescribed(), start);
        if (PracticeBoards.SEARCH.count(actual, 300) < PracticeBoards.SEARCH.count(start, 300)) {
            return Optional.of(WrongAnswer.drawn("It placed a digit that does not follow from the board.",
                    "It must not guess. Add only deduction.", Picture.of(described), Picture.of(actual)));
        }
        return Answers.isPartOf(described, actual) ? Optional.empty() : Optional.of(WrongAnswer.drawn(
                "It stopped before the method as described would.",
                "Keep the box scan and naked singles, and repeat until nothing changes.", Picture.of(described),
                Picture.of(actual)));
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
