package sudoku.kernel.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import sudoku.Board;
import sudoku.Cell;
import sudoku.Move;
import sudoku.Solver;
import sudoku.runtime.check.Probe;
import sudoku.runtime.check.Question;

/** The cases on which a whole solver is compared with a model of its method. */
final class SolverProbes {
    private static final String WHEN_STUCK =
            "On this board the method gets stuck with cells left, and it must then return.";

    private SolverProbes() {
    }

    /**
     * For a solver that only deduces. In whatever order it applies its rules, it must stop where the model does.
     *
     * @param rule says where the method places a digit, for an answer that places one elsewhere
     */
    static List<Probe> forDeduction(String call, Solver model, Solver answer, String rule) {
        List<Board> solvable = new ArrayList<>(PracticeBoards.solvable());
        solvable.addAll(PracticeBoards.withOneGap());
        solvable.addAll(PracticeBoards.withLongChains());
        List<Probe> probes = new ArrayList<>();
        for (Board board : solvable) {
            Board expected = Answers.after(model, board);
            Probe probe = new Question(board, call)
                    .leaves(expected, answer, actual -> deductionHint(board, actual, model, answer, rule));
            probes.add(expected.isFull() ? probe : probe.ifEndless(WHEN_STUCK));
        }
        // Where there is no solution, the order of the steps decides how far it gets. So it need only return.
        for (Board board : PracticeBoards.deadEnds()) {
            Question question = Questions.pencilled(board, call);
            Probe probe = question.causes("it returns, though this board has no solution", copy -> {
                answer.solve(copy);
                return Optional.empty();
            });
            probes.add(probe.ifEndless(WHEN_STUCK));
        }
        return probes;
    }

    /** For a search that must leave the board as the model does, and say whether it solved it. */
    static List<Probe> forSearch(String call, UnaryOperator<Board> model, Predicate<Board> answer) {
        List<Probe> probes = new ArrayList<>();
        for (Board board : PracticeBoards.lawful()) {
            Board expected = model.apply(board);
            Question question = new Question(board, call);
            probes.add(question.leaves(expected, answer::test, actual -> Hints.onSearch(board, actual, expected)));
            // A search is meant to change its board, so it gets a copy of the copy that must stay as it is.
            probes.add(question.returns(expected.isSolved(), copy -> answer.test(copy.copy()),
                    SolverProbes::resultHint));
        }
        return probes;
    }

    private static String resultHint(boolean saidSolved) {
        if (saidSolved) {
            return "It left the right board, but said that it had solved one that has no solution.";
        }
        return "It left the board solved, but said that it had not.";
    }

    private static String deductionHint(Board start, Board actual, Solver model, Solver answer, String rule) {
        if (Hints.firstBeyond(start, actual).isPresent()) {
            return "It took back a digit. A deduction never has to.";
        }
        Optional<Cell> unfounded = Hints.firstBeyond(actual, Answers.after(model, start));
        if (unfounded.isPresent()) {
            Cell cell = unfounded.get();
            return "It put " + actual.digitAt(cell) + " at " + cell + ", which this method cannot deduce. " + rule;
        }
        Optional<String> tooSoon = Hints.onStoppingEarly(answer, actual);
        if (tooSoon.isPresent()) {
            return tooSoon.get();
        }
        Board withoutHistory = Board.of(actual.toArray());
        Move next = Answers.after(model, withoutHistory).history().moves().get(0);
        return "It overlooks a step, however often it is called: " + next + ".";
    }
}
