package sudoku.classroom.roster;

import java.text.Normalizer;
import java.util.OptionalDouble;

/** Numbers as people and course sites write them. */
public final class Numbers {
    private Numbers() {
    }

    /** A number of points, with either decimal mark, any minus sign, or the brackets of an accountant. */
    public static OptionalDouble parse(String written) {
        String number = Normalizer.normalize(written, Normalizer.Form.NFKC).replaceAll("[\\u2212\\u2013]", "-")
                .replaceAll("^'| ", "").replaceFirst("^\\((.*)\\)$", "-$1")
                .replaceFirst("^(\\d)[,.](\\d{3}[,.]\\d+)$", "$1$2").replace(',', '.');
        // Three places could as well be thousands.
        return number.matches("[-+]?(\\d{1,4}|\\d{0,4}\\.(\\d{1,2}|\\d{4,})|\\d\\.\\d+E[-+]0[0-3])")
                ? OptionalDouble.of(Double.parseDouble(number)) : OptionalDouble.empty();
    }
}
