package sudoku.classroom.roster;

import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lists and compares the names of people and teams, which each site and sheet writes in its own way. */
public final class Names {
    private static final int MOST_LISTED = 10;
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036F]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    private Names() {
    }

    /** The first few, and how many more there are. Semicolons part them, since a name may have a comma. */
    public static String listed(List<String> names) {
        if (names.size() <= MOST_LISTED) {
            return String.join("; ", names);
        }
        return String.join("; ", names.subList(0, MOST_LISTED)) + "; and " + (names.size() - MOST_LISTED) + " more";
    }

    /** Its letters and digits alone, in lower case and without accents. */
    public static String letters(String name) {
        return String.join("", words(name));
    }

    /** Its words in alphabetical order, so that it does not matter whether the family name comes first. */
    public static String sortedWords(String name) {
        return words(name).stream().sorted().collect(Collectors.joining(" "));
    }

    /** Whether they are one name, as {@code Ada King}, {@code King, Ada} and {@code kingada} are. */
    public static boolean areSame(String one, String other) {
        String first = letters(one);
        String second = letters(other);
        // Swapping two parts of a name rotates its letters, and a text written twice contains each of its rotations.
        return !first.isEmpty() && first.length() == second.length() && (first + first).contains(second);
    }

    /** Whether they could be one person's: they are the same, they share a word, or one is not known. */
    public static boolean mayAgree(String one, String other) {
        return one.isEmpty() || other.isEmpty() || areSame(one, other)
                || !Collections.disjoint(words(one), words(other));
    }

    private static List<String> words(String name) {
        // This form writes each accent as a character of its own.
        String decomposed = Normalizer.normalize(name, Normalizer.Form.NFKD);
        String plain = ACCENTS.matcher(decomposed).replaceAll("").toLowerCase(Locale.ROOT);
        return BETWEEN_WORDS.splitAsStream(plain).filter(word -> !word.isEmpty()).toList();
    }
}
