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
import sudoku.Cell;
import sudoku.Solver;
import sudoku.draw.Picture;
import sudoku.methods.PartialDomains;
import sudoku.methods.Step;
import sudoku.puzzles.Generator;
import sudoku.puzzles.Order;
import sudoku.puzzles.Puzzle;
import sudoku.runtime.board.BoardVerdict;
import sudoku.runtime.check.CheckResult;
import sudoku.runtime.check.Exercise;
import sudoku.runtime.check.OffLimits;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Question;
import sudoku.runtime.check.WrongAnswer;
import sudoku.runtime.child.Outcome;

/** The summary table. Its checks ask the grader's own judge. */
public final class Lesson6 {
    private static final int LARGE_BOARDS = 40;
    private static final String ON_A_WRONG_DIGIT = "Being stuck is allowed; being wrong is not.";

    private Lesson6() {
    }

    /** "solved", "stuck" or "wrong", for a board and its puzzle's solution. */
    public static CheckResult checkOutcome(BiFunction<Board, Board, String> answer) {
        return Exercise.check(PracticeBoards.all().filter(board -> isProper(givensOf(board))).map(board -> {
            Puzzle puzzle = new Puzzle("practice", givensOf(board).toLine());
            Board solution = Answers.after(PracticeBoards.SEARCH, puzzle.board());
            Outcome outcome = BoardVerdict.of(puzzle, solution, board.history().standing()).outcome();
            return new Question(board, "outcome(board, solution)").returns(outcome.toString(),
                    copy -> answer.apply(copy, Board.parse(solution.toLine())),
                    actual -> outcomeHint(board, solution, actual));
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
        // A method that goes by its rules alone ends in the same way when it is given its own first digit.
        Stream<Probe> reported = PROBLEMS.stream().flatMap(puzzle -> Stream.of(puzzle, oneStepOn(puzzle))
                .map(start -> puzzle.equals(PROBLEM_2)
                        ? ending("fifthRow", start, answer, Outcome.STUCK, "The 1994 program did not solve Problem 2.")
                        : ending("fifthRow", start, answer, Outcome.SOLVED, "The 1994 program solved this one.")));
        return Exercise.checkSolver(Stream.concat(described, reported), answer, OffLimits.SEARCH);
    }

    /** Any solver that never leaves a wrong digit, and solves the compulsory problem. */
    public static CheckResult checkMySolver(Solver answer) {
        Stream<Probe> sound = PracticeBoards.solvable().filter(Lesson6::isProper).map(board ->
                new Question(board, "mySolver(board)").causes("no wrong digit", copy -> {
                    answer.solve(copy);
                    Board solution = Answers.after(PracticeBoards.SEARCH, board);
                    return Hints.firstBeyond(copy, solution).map(cell -> WrongAnswer.drawn("It left a wrong digit.",
                            onWrongDigit(copy, solution, cell) + " " + ON_A_WRONG_DIGIT, Picture.of(solution),
                            Picture.of(copy)));
                }));
        Probe compulsory = ending("mySolver", PROBLEM_1, answer, Outcome.SOLVED, "Problem 1 is compulsory.");
        return Exercise.checkSolver(Stream.concat(sound, Stream.of(compulsory)), answer,
                OffLimits.SOLVERS.andNamed("asDescribed"));
    }

    private static String outcomeHint(Board board, Board solution, String actual) {
        Optional<Cell> wrong = Hints.firstBeyond(board, solution);
        if (!List.of("solved", "stuck", "wrong").contains(actual)) {
            return "The answer is one of solved, stuck and wrong, spelt just so.";
        } else if (wrong.isPresent()) {
            return onWrongDigit(board, solution, wrong.get());
        }
        return "Every digit here is the solution's, and the board has "
                + Hints.count(board.emptyCells().size(), "empty cell") + ".";
    }

    private static String onWrongDigit(Board board, Board solution, Cell cell) {
        return cell + " holds " + board.digitAt(cell) + ", where the solution has " + solution.digitAt(cell) + ".";
    }

    private static Puzzle oneStepOn(Puzzle puzzle) {
        Step first = PartialDomains.asDescribed().run(puzzle.board()).steps().get(0);
        Board board = puzzle.board();
        board.place(first.cell(), first.digit());
        return new Puzzle(puzzle + " with " + first.cell() + " filled in", board.toLine());
    }

    private static Probe ending(String name, Puzzle puzzle, Solver answer, Outcome expected, String why) {
        return new Question(puzzle.board(), name + "(board), on " + puzzle).causes(expected.toString(), board -> {
            answer.solve(board);
            Outcome actual = BoardVerdict.of(puzzle, board.history().standing()).outcome();
            if (actual == expected) {
                return Optional.empty();
            } else if (actual == Outcome.WRONG) {
                return Optional.of(new WrongAnswer(actual.toString(), ON_A_WRONG_DIGIT));
            }
            return Optional.of(new WrongAnswer(actual.toString(),
                    actual == Outcome.STUCK ? why + " " + onBeingStuck(answer, board) : why));
        });
    }

    private static String onBeingStuck(Solver answer, Board left) {
        if (left.history().count() == 0) {
            return "No digit was placed on the board that it was given.";
        }
        return Hints.onStoppingEarly(answer, left).orElse("Yours leaves "
                + Hints.count(left.emptyCells().size(), "cell") + ", and gets no further when it is called again.");
    }

    private static Optional<WrongAnswer> weakness(Board start, Board actual) {
        Board described = Answers.after(PartialDomains.asDescribed(), start);
        if (PracticeBoards.SEARCH.count(actual, 300) < PracticeBoards.SEARCH.count(start, 300)) {
            return Optional.of(WrongAnswer.drawn("It placed a digit that does not follow from the board.",
                    "That rules out a solution of this board, which a sound deduction never does.",
                    Picture.of(described), Picture.of(actual)));
        }
        return Hints.firstBeyond(described, actual).map(cell -> WrongAnswer.drawn(
                "It stopped before the method as described would.", "asDescribed alone fills " + cell + ".",
                Picture.of(described), Picture.of(actual)));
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
