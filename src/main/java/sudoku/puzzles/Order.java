package sudoku.puzzles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.logic.Technique;

/**
 * How hard a puzzle from the {@link Generator} is to be.
 *
 * @param name what the puzzle needs, such as {@code x-wing}
 * @param enough techniques that must finish the puzzle; if absent, it may need search
 * @param tooFew techniques that must get stuck on it
 */
public record Order(String name, Optional<Set<Technique>> enough, Set<Technique> tooFew) {
    /** Any puzzle with one solution. */
    public static final Order ANYTHING = new Order("anything", Optional.empty(), Set.of());

    /** A puzzle on which every technique gets stuck. */
    public static final Order SEARCH = new Order("search", Optional.empty(), Technique.ALL);

    private static final Set<String> SMALL_WORDS = Set.of("needs", "need", "a", "an", "in");
    private static final List<Order> NAMED = makeNamed();

    public Order {
        enough = enough.map(Set::copyOf);
        tooFew = Set.copyOf(tooFew);
    }

    /** A puzzle that this technique and the easier ones finish, but not the easier ones alone. */
    public static Order needing(Technique technique) {
        return family(String.join("-", wordsOf(technique.toString())), technique);
    }

    /** The orders that have a name: one for each technique, one for each family, search, and anything. */
    public static List<Order> named() {
        return NAMED;
    }

    /** The order with this name. Plurals and small words make no difference: "needs hidden singles in columns". */
    public static Optional<Order> named(String phrase) {
        return NAMED.stream().filter(order -> stemsOf(order.name).equals(stemsOf(phrase))).findFirst();
    }

    @Override
    public String toString() {
        return name;
    }

    private static List<Order> makeNamed() {
        List<Order> orders = new ArrayList<>(Stream.of(Technique.values()).map(Order::needing).toList());
        orders.addAll(List.of(
                family("hidden-single", Technique.HIDDEN_SINGLE_IN_BOX, Technique.HIDDEN_SINGLE_IN_ROW,
                        Technique.HIDDEN_SINGLE_IN_COLUMN),
                family("locked-candidates", Technique.POINTING, Technique.CLAIMING),
                family("pair", Technique.NAKED_PAIR, Technique.HIDDEN_PAIR),
                family("triple", Technique.NAKED_TRIPLE, Technique.HIDDEN_TRIPLE),
                family("quad", Technique.NAKED_QUAD, Technique.HIDDEN_QUAD),
                family("fish", Technique.X_WING, Technique.SWORDFISH, Technique.JELLYFISH),
                family("wing", Technique.XY_WING, Technique.XYZ_WING),
                SEARCH, ANYTHING));
        return List.copyOf(orders);
    }

    /** The members are needed on top of whatever is easier than the first of them. */
    private static Order family(String name, Technique easiest, Technique... others) {
        Set<Technique> members = EnumSet.of(easiest, others);
        Set<Technique> enough = EnumSet.copyOf(Technique.upTo(easiest));
        enough.addAll(members);
        Set<Technique> tooFew = EnumSet.copyOf(enough);
        // No kind of hidden single is really harder than another, so to be needed it must be missed by the other two.
        if (!Collections.disjoint(members, Technique.SINGLES) && easiest != Technique.NAKED_SINGLE) {
            tooFew.addAll(Technique.SINGLES);
        }
        tooFew.removeAll(members);
        return new Order(name, Optional.of(enough), tooFew);
    }

    private static List<String> wordsOf(String phrase) {
        return Stream.of(phrase.toLowerCase(Locale.ROOT).split("[^a-z]+"))
                .filter(word -> !SMALL_WORDS.contains(word))
                .toList();
    }

    private static String stemsOf(String phrase) {
        return wordsOf(phrase).stream().map(word -> word.replaceFirst("(?<=x)es$|s$", ""))
                .collect(Collectors.joining());
    }
}
