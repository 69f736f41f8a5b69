package sudoku.referee;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/**
 * The rules of a puzzle: it makes puzzles, and judges the answers of students' programs. Both are text.
 *
 * <pre>{@code
 * public class Squares implements Referee {
 *     public String generate(PuzzleOptions options, Random random) {
 *         int root = random.nextInt(options.number("below", 100));
 *         return root * root + "\n";
 *     }
 *
 *     public Ruling judge(String puzzle, Answer answer) {
 *         int root = answer.numbers(1, 1, 0, 10_000)[0][0];
 *         return root * root == Integer.parseInt(puzzle.strip()) ? Ruling.solved()
 *                 : Ruling.wrong("Gives the wrong root", "The square of " + root + " is " + root * root + ".");
 *     }
 * }
 * }</pre>
 *
 * <p>It needs a constructor that takes nothing. If it throws, grading stops and nobody loses points. The one exception
 * is {@link Answer.Unreadable}, which says that the answer is gibberish.
 */
public interface Referee {
    /** A new puzzle, as a student's program is to read it. It must depend on nothing but the two arguments. */
    String generate(PuzzleOptions options, Random random);

    /** Judges an answer by the rules. The answer is never blank, but may be anything else. */
    Ruling judge(String puzzle, Answer answer);

    /**
     * The costs that known methods reach on a puzzle, if answers {@linkplain Ruling#solvedAtCost have costs}. Give at
     * least a simple method's and a good one's: points for cost begin below the highest, and are full at the lowest.
     * Any in between are only shown. They must depend on nothing but the puzzle.
     */
    default List<Target> targets(String puzzle) {
        return List.of();
    }

    /**
     * Names the method that a program uses, for its row of the summary table. It tells by putting puzzles of its own
     * to the program. Unless this is overridden, it names none.
     *
     * @param program gives the answer to a puzzle, or nothing if the program fails, runs out of time or is silent
     */
    default Optional<String> methodOf(Function<String, Optional<Answer>> program) {
        return Optional.empty();
    }
}
