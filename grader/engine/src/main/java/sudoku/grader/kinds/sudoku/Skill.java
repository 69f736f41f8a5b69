package sudoku.grader.kinds.sudoku;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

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
        return skills.stream().sorted().map(skill -> skill.inWords).collect(Collectors.joining("; "))
                .replaceAll("(?<=rows|columns); hidden singles in", ",")
                .replaceAll(",(?= (columns|boxes)(;|$))", " and");
    }

    /** Its word in assignment files and results, such as {@code hidden-rows}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
