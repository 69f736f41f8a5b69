package sudoku.grader.judge;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.Idea;

/**
 * One student's result.
 *
 * @param ran whether there was a solver to run
 * @param claim the ideas that the solver claims
 * @param verdicts one for each problem, in the assignment's order
 * @param flags reasons for the instructor to look at the submission
 */
public record Grade(String student, boolean ran, Set<Idea> claim, List<Verdict> verdicts, List<String> flags) {
    public Grade {
        claim = Set.copyOf(claim);
        verdicts = List.copyOf(verdicts);
        flags = List.copyOf(flags);
    }

    /** The points earned. */
    public int score() {
        return verdicts.stream().mapToInt(Verdict::points).sum();
    }

    /** The numbers, from 1, of the problems that were solved. */
    public List<Integer> solvedProblems() {
        return IntStream.rangeClosed(1, verdicts.size())
                .filter(number -> verdicts.get(number - 1).isSolved())
                .boxed()
                .toList();
    }

    /** The method under which the student is tabled. */
    public MethodLabel method() {
        return ran ? MethodLabel.of(claim) : MethodLabel.NEVER_RAN;
    }
}
