package sudoku.grader.kinds;

import java.util.List;
import java.util.Optional;
import sudoku.common.errors.BadInputException;
import sudoku.common.files.YamlValue;

/** Where the puzzles of one entry of an assignment's file come from. Nothing is read or made until they are drawn. */
public interface PuzzleSource {
    /** The most puzzles that an entry may have. */
    int MOST_PUZZLES = 20_000;
    /** The keys that say where an entry's puzzles come from. */
    List<String> ORIGIN_KEYS = List.of("givens", "file", "generate");

    /** The values that the entry has for those keys. */
    static List<YamlValue> originsIn(YamlValue entry) {
        return ORIGIN_KEYS.stream().map(entry::find).filter(Optional::isPresent).map(Optional::get).toList();
    }

    /**
     * The puzzles for this seed, which are always the same.
     *
     * @param secret whether the seed comes from the class's secret
     */
    List<Case> draw(long seed, boolean secret);

    /** What students get in place of this entry, if it is a leaderboard's and must stay hidden; or nothing. */
    Optional<YamlValue> forPractice();

    /** A mistake in the entry, with its file and line. */
    BadInputException mistake(String cause);
}
