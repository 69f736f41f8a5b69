package sudoku.classroom.views;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.grader.jvm.Fingerprint;

/** File names made from names that students chose: harmless, short, and different even where case is ignored. */
public final class FileNames {
    private static final int LONGEST = 60;

    private final Map<String, Long> alike;

    /** Takes all the names that will lie side by side. */
    public FileNames(Stream<String> names) {
        alike = names.collect(Collectors.groupingBy(name -> name.toLowerCase(Locale.ROOT), Collectors.counting()));
    }

    /** The name itself if it will do; otherwise as much of it as will, and a fingerprint of the whole. */
    public String of(String name) {
        // In a locale that is not UTF-8, Java cannot open a file whose name is not ASCII.
        boolean unicode = System.getProperty("sun.jnu.encoding", "").equals("UTF-8");
        String plain = name.replaceAll(unicode ? "[^\\p{L}\\p{N}._ -]" : "[^\\w. -]", "_")
                .replaceAll("^[. -]|[. ]$", "_");
        if (plain.equals(name) && name.length() <= LONGEST && alike.get(name.toLowerCase(Locale.ROOT)) == 1) {
            return name;
        }
        return plain.codePoints().limit(LONGEST / 2).mapToObj(Character::toString).collect(Collectors.joining()) + "-"
                + new Fingerprint().add(name).toString().substring(0, 8);
    }
}
