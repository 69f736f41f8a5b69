package sudoku.logic;

import java.util.ArrayList;
import java.util.List;

/** The bits of English that the explanations share. */
final class Phrases {
    private Phrases() {
    }

    /** "a", "a and b", or "a, b and c". */
    static String and(Iterable<?> items) {
        List<String> words = new ArrayList<>();
        items.forEach(item -> words.add(item.toString()));
        String last = words.remove(words.size() - 1);
        return words.isEmpty() ? last : String.join(", ", words) + " and " + last;
    }

    static String capitalised(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }
}
