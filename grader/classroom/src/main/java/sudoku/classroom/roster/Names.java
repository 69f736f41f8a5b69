package sudoku.classroom.roster;

import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists and compares the names of people and teams, which each site and sheet writes in its own way. */
public final class Names {
    private static final int MOST_LISTED = 10;

    private Names() {
    }

    /** The first few, and how many more there are. Semicolons part them, since a name may have a comma. */
    public static String listed(List<String> names) {
        return String.join("; ", names.subList(0, Math.min(names.size(), MOST_LISTED)))
                + (names.size() > MOST_LISTED ? "; and " + (names.size() - MOST_LISTED) + " more" : "");
    }

    /** Its letters and digits alone, in lower case and without accents. */
    public static String letters(String name) {
        return String.join("", words(name));
    }

    /** Its words in alphabetical order, so that it does not matter whether the family name comes first. */
    public static String key(String name) {
        return words(name).stream().sorted().collect(Collectors.joining(" "));
    }

    /** Whether they are one name, as {@code Ada King}, {@code King, Ada} and {@code kingada} are. */
    public static boolean areSame(String one, String other) {
        String first = letters(one);
        String second = letters(other);
        return !first.isEmpty() && first.length() == second.length() && (first + first).contains(second);
    }

    /** Whether they could be one person's: they are the same, they share a word, or one is not known. */
    public static boolean mayAgree(String one, String other) {
        return one.isEmpty() || other.isEmpty() || areSame(one, other)
                || !Collections.disjoint(words(one), words(other));
    }

    private static List<String> words(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("[\\u0300-\\u036F]", "");
        return Stream.of(plain.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{M}\\p{N}]+"))
                .filter(word -> !word.isEmpty()).toList();
    }
}
