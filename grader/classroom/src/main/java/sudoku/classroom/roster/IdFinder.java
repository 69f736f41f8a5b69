package sudoku.classroom.roster;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a student by an id that has been through a spreadsheet, or typed by hand. */
public final class IdFinder {
    /** A spreadsheet keeps an id as text by writing {@code '007} or {@code ="007"}. */
    private static final Pattern TEXT_FORMULA = Pattern.compile("^=\"(.*)\"$");
    /** A whole number, with separators between its thousands or with decimals that are zero. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("\\d{1,3}([,. ']\\d{3})+|\\d+([.,]0{1,2})?");
    private static final Pattern ZERO_DECIMALS = Pattern.compile("[.,]0{1,2}$");
    private static final Pattern LEADING_ZEROS = Pattern.compile("^0+(?=.)");

    private final Map<String, List<String>> byNormalizedId;

    /** A finder among these ids. */
    public IdFinder(Collection<String> ids) {
        byNormalizedId = ids.stream().collect(Collectors.groupingBy(IdFinder::normalized));
    }

    /** The id that is written just so; or else the only one that is the same but for case, padding and the like. */
    public Optional<String> find(String written) {
        List<String> alike = byNormalizedId.getOrDefault(normalized(written), List.of());
        if (alike.contains(written)) {
            return Optional.of(written);
        }
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    /** Whether {@link #find} finds an id for what is written. */
    public boolean has(String written) {
        return find(written).isPresent();
    }

    /** What all ways to write an id share. To a spreadsheet 007 is 7, which it may write as 7.0 or with separators. */
    public static String normalized(String id) {
        String text = Normalizer.normalize(id, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        text = text.replaceFirst("^'", "");
        text = TEXT_FORMULA.matcher(text).replaceFirst("$1").strip();
        if (!WHOLE_NUMBER.matcher(text).matches()) {
            return text;
        }
        String digits = ZERO_DECIMALS.matcher(text).replaceFirst("").replaceAll("\\D", "");
        return LEADING_ZEROS.matcher(digits).replaceFirst("");
    }
}
