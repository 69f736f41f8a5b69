package sudoku.grader.kinds.sudoku.method;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Something that a solver can be seen to do, and so can be required to. The first four are the singles. */
public enum Skill {
    NAKED("naked singles"),
    HIDDEN_ROWS("hidden singles in rows"),
    HIDDEN_COLUMNS("hidden singles in columns"),
    HIDDEN_BOXES("hidden singles in boxes"),
    BEYOND_SINGLES("logic beyond singles"),
    SEARCH("search");

    private final String inWords;

    Skill(String inWords) {
        this.inWords = inWords;
    }

    /** Their names in a sentence: "naked singles; hidden singles in rows and boxes". */
    public static String inWords(List<Skill> skills) {
        List<String> phrases = new ArrayList<>();
        List<String> units = new ArrayList<>();
        for (Skill skill : values()) {
            if (skills.contains(skill) && skill.isAHiddenSingle()) {
                units.add(skill.units());
            }
        }
        if (skills.contains(NAKED)) {
            phrases.add(NAKED.inWords);
        }
        if (!units.isEmpty()) {
            String last = units.remove(units.size() - 1);
            phrases.add("hidden singles in " + (units.isEmpty() ? last : String.join(", ", units) + " and " + last));
        }
        for (Skill skill : List.of(BEYOND_SINGLES, SEARCH)) {
            if (skills.contains(skill)) {
                phrases.add(skill.inWords);
            }
        }
        return String.join("; ", phrases);
    }

    /** The units in which a hidden single is looked for, such as "rows". */
    public String units() {
        return inWords.substring(inWords.lastIndexOf(' ') + 1);
    }

    private boolean isAHiddenSingle() {
        return this == HIDDEN_ROWS || this == HIDDEN_COLUMNS || this == HIDDEN_BOXES;
    }

    /** Its word in assignment files and results, such as {@code hidden-rows}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
