package sudoku.kernel.lessons;

import static sudoku.puzzles.ReportPuzzles.PROBLEMS;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_1;
import static sudoku.puzzles.ReportPuzzles.PROBLEM_2;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Move;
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

/** The summary table. Its checks judge a board as the grader does. */
public final class Lesson6 {
    private static final int LARGE_BOARDS = 40;
    /** Solutions are counted up to this number, to see whether an answer has ruled any out. */
    private static final int MOST_SOLUTIONS = 300;
    private static final String ON_A_WRONG_DIGIT = "Being stuck is allowed; being wrong is not.";

    private Lesson6() {
    }

    /** "solved", "stuck" or "wrong", for a board and its puzzle's solution. */
    public static CheckResult checkOutcome(BiFunction<Board, Board, String> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.all()) {
            if (hasOneSolution(givensOf(board))) {
                probes.add(outcomeProbe(board, answer));
            }
        }
        return Exercise.check(probes);
    }

    /** A method that never guesses, does all that the fifth row describes, and solves Problems 1 and 3 alone. */
    public static CheckResult checkFifthRow(Solver answer) {
        List<Board> boards = new ArrayList<>(PracticeBoards.solvable());
        // On a small board nearly any rule does all that the described method does.
        Generator generator = new Generator(9, Order.ANYTHING, 1994);
        for (int number = 1; number <= LARGE_BOARDS; number++) {
            boards.add(generator.puzzle(number).board());
        }
        List<Probe> probes = new ArrayList<>();
        for (Board board : boards) {
            Question question = new Question(board, "fifthRow(board)");
            probes.add(question.causes("all that the described method places, and no guess",
                    copy -> compareWithDescribed(board, Answers.after(answer, copy))));
        }
        for (Puzzle problem : PROBLEMS) {
            boolean wasSolved = !problem.equals(PROBLEM_2);
            Outcome expected = wasSolved ? Outcome.SOLVED : Outcome.STUCK;
            String why = wasSolved ? "The 1994 program solved this one." : "The 1994 program did not solve Problem 2.";
            probes.add(endingProbe("fifthRow", problem, answer, expected, why));
            // A method that goes by its rules alone ends in the same way when it is given its own first digit.
            probes.add(endingProbe("fifthRow", oneStepOn(problem), answer, expected, why));
        }
        return Exercise.checkSolver(probes, answer, OffLimits.SEARCH);
    }

    /** Any solver that never leaves a wrong digit, and solves the compulsory problem. */
    public static CheckResult checkMySolver(Solver answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.solvable()) {
            if (hasOneSolution(board)) {
                probes.add(noWrongDigitProbe(board, answer));
            }
        }
        probes.add(endingProbe("mySolver", PROBLEM_1, answer, Outcome.SOLVED, "Problem 1 is compulsory."));
        return Exercise.checkSolver(probes, answer, OffLimits.SOLVERS.andNamed("asDescribed"));
    }

    private static Probe outcomeProbe(Board board, BiFunction<Board, Board, String> answer) {
        Puzzle puzzle = new Puzzle("practice", givensOf(board).toLine());
        Board solution = PracticeBoards.solved(puzzle.board());
        Outcome outcome = BoardVerdict.of(puzzle, solution, board.history().standing()).outcome();
        Question question = new Question(board, "outcome(board, solution)");
        return question.returns(outcome.toString(), copy -> answer.apply(copy, Board.parse(solution.toLine())),
                actual -> outcomeHint(board, solution, actual));
    }

    private static Probe noWrongDigitProbe(Board board, Solver answer) {
        return new Question(board, "mySolver(board)").causes("no wrong digit", copy -> {
            answer.solve(copy);
            Board solution = PracticeBoards.solved(board);
            Optional<Cell> wrong = Hints.firstBeyond(copy, solution);
            if (wrong.isEmpty()) {
                return Optional.empty();
            }
            String hint = onWrongDigit(copy, solution, wrong.get()) + " " + ON_A_WRONG_DIGIT;
            return Optional.of(
                    WrongAnswer.drawn("It left a wrong digit.", hint, Picture.of(solution), Picture.of(copy)));
        });
    }

    /** The answer must end in this way on the puzzle. The hint says why. */
    private static Probe endingProbe(String method, Puzzle puzzle, Solver answer, Outcome expected, String why) {
        Question question = new Question(puzzle.board(), method + "(board), on " + puzzle);
        return question.causes(expected.toString(), board -> {
            answer.solve(board);
            Outcome actual = BoardVerdict.of(puzzle, board.history().standing()).outcome();
            if (actual == expected) {
                return Optional.empty();
            }
            String hint = switch (actual) {
                case WRONG -> ON_A_WRONG_DIGIT;
                case STUCK -> why + " " + onBeingStuck(answer, board);
                default -> why;
            };
            return Optional.of(new WrongAnswer(actual.toString(), hint));
        });
    }

    /** The mistake, if the answer has guessed, or has placed less than the method as described does. */
    private static Optional<WrongAnswer> compareWithDescribed(Board start, Board actual) {
        Board described = Answers.after(PartialDomains.asDescribed(), start);
        if (PracticeBoards.SEARCH.count(actual, MOST_SOLUTIONS) < PracticeBoards.SEARCH.count(start, MOST_SOLUTIONS)) {
            return Optional.of(WrongAnswer.drawn("It placed a digit that does not follow from the board.",
                    "That rules out a solution of this board, which a sound deduction never does.",
                    Picture.of(described), Picture.of(actual)));
        }
        Optional<Cell> missed = Hints.firstBeyond(described, actual);
        if (missed.isPresent()) {
            return Optional.of(WrongAnswer.drawn("It stopped before the method as described would.",
                    "asDescribed alone fills " + missed.get() + ".", Picture.of(described), Picture.of(actual)));
        }
        return Optional.empty();
    }

    private static String outcomeHint(Board board, Board solution, String actual) {
        if (!List.of("solved", "stuck", "wrong").contains(actual)) {
            return "The answer is one of solved, stuck and wrong, spelt just so.";
        }
        Optional<Cell> wrong = Hints.firstBeyond(board, solution);
        if (wrong.isPresent()) {
            return onWrongDigit(board, solution, wrong.get());
        }
        return "Every digit here is the solution's, and the board has "
                + Hints.count(board.emptyCells().size(), "empty cell") + ".";
    }

    private static String onWrongDigit(Board board, Board solution, Cell cell) {
        return cell + " holds " + board.digitAt(cell) + ", where the solution has " + solution.digitAt(cell) + ".";
    }

    private static String onBeingStuck(Solver answer, Board left) {
        if (left.history().count() == 0) {
            return "No digit was placed on the board that it was given.";
        }
        Optional<String> tooSoon = Hints.onStoppingEarly(answer, left);
        if (tooSoon.isPresent()) {
            return tooSoon.get();
        }
        return "Yours leaves " + Hints.count(left.emptyCells().size(), "cell")
                + ", and gets no further when it is called again.";
    }

    /** The puzzle, with the first digit that the described method places as one more given. */
    private static Puzzle oneStepOn(Puzzle puzzle) {
        Step first = PartialDomains.asDescribed().run(puzzle.board()).steps().get(0);
        Board board = puzzle.board();
        board.place(first.cell(), first.digit());
        return new Puzzle(puzzle + " with " + first.cell() + " filled in", board.toLine());
    }

    private static Board givensOf(Board board) {
        Board givens = board.copy();
        for (Move move : board.history().standing()) {
            givens.erase(move.cell());
        }
        return givens;
    }

    private static boolean hasOneSolution(Board board) {
        return PracticeBoards.SEARCH.count(board, 2) == 1;
    }
}
