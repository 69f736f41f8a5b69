package sudoku.classroom.roster;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds a student by an id that has been through a spreadsheet, or typed by hand. */
public final class Ids {
    private final Map<String, List<String>> byEssence;

    /** A finder among these ids. */
    public Ids(Collection<String> ids) {
        byEssence = ids.stream().collect(Collectors.groupingBy(Ids::essenceOf));
    }

    /** The id that is written just so; or else the only one that is the same but for case, padding and the like. */
    public Optional<String> find(String written) {
        List<String> alike = byEssence.getOrDefault(essenceOf(written), List.of());
        return alike.contains(written) ? Optional.of(written)
                : alike.stream().filter(id -> alike.size() == 1).findFirst();
    }

    /** What all ways to write an id share. To a spreadsheet 007 is 7, which it may write as 7.0 or with separators. */
    public static String essenceOf(String id) {
        String plain = Normalizer.normalize(id, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT)
                .replaceFirst("^'", "").replaceFirst("^=\"(.*)\"$", "$1").strip();
        return plain.matches("\\d{1,3}([,. ']\\d{3})+|\\d+([.,]0{1,2})?")
                ? plain.replaceFirst("[.,]0{1,2}$", "").replaceAll("\\D", "").replaceFirst("^0+(?=.)", "") : plain;
    }
}
