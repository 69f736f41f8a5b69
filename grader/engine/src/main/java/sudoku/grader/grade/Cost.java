package sudoku.grader.grade;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sudoku.common.text.TerminalText;
import sudoku.referee.Target;

/**
 * What a valid answer costs, and what it is measured by. A lower cost is better.
 *
 * @param targets the referee's, for this puzzle
 * @param validPercent how much of the puzzle's points any valid answer earns
 */
public record Cost(long value, List<Target> targets, int validPercent) {
    public Cost {
        targets = List.copyOf(targets);
    }

    /** The share of the puzzle's points that it earns. That rises evenly from the simplest target to the best. */
    public double share() {
        if (reachesEveryTarget()) {
            return 1;
        }
        double forAnyAnswer = validPercent / 100.0;
        double simple = targets.stream().mapToLong(Target::cost).max().orElseThrow();
        if (value >= simple) {
            return forAnyAnswer;
        }
        double partOfTheWay = (simple - value) / (simple - best().cost());
        return forAnyAnswer + (1 - forAnyAnswer) * partOfTheWay;
    }

    /** Whether it is as low as the best target, or lower. */
    public boolean reachesEveryTarget() {
        return value <= best().cost();
    }

    /** Whether it is negative and every target positive, as when a referee negates a profit but not its targets. */
    public boolean differsInSign() {
        return value < 0 && best().cost() > 0;
    }

    /** The target with the lowest cost; or of several, the one that the referee gave first. */
    public Target best() {
        return Collections.min(targets, Comparator.comparingLong(Target::cost));
    }

    /** The easiest target that it does not reach, if there is one. */
    public Optional<Target> nextTarget() {
        return targets.stream().filter(target -> target.cost() < value).max(Comparator.comparingLong(Target::cost));
    }

    /** Such as {@code Cost 19. Next target: 17 (DSATUR).} */
    public String inWords() {
        String cost = "Cost " + text(value) + ".";
        if (nextTarget().isPresent()) {
            return cost + " Next target: " + text(nextTarget().get()) + ".";
        } else if (value < best().cost()) {
            return cost + " It beats the best target, " + text(best()) + ".";
        }
        return cost + " It meets the best target.";
    }

    /** Such as {@code 12,400}. */
    public static String text(long cost) {
        return String.format(Locale.ROOT, "%,d", cost);
    }

    /** Such as {@code 17 (DSATUR)}. */
    public static String text(Target target) {
        return text(target.cost()) + " (" + TerminalText.of(target.method()) + ")";
    }
}
