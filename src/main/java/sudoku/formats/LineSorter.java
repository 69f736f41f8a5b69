package sudoku.formats;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.formats.Line.Kind;

/** Finds the cells in one line: run together as a word, between delimiters, or in groups. */
final class LineSorter {
    static final int LONG_WORD = 30;
    static final Pattern WORD = Pattern.compile("[\\p{L}&&[^xX]]{2}");

    private static final Pattern PUNCTUATION = Pattern.compile("[\\s,;:|\"'#=<>()\\[\\]{}]+");
    private static final Pattern GAPS = Pattern.compile("[\\s,;:|\"'+!\\[\\]\\u2500-\\u257F]+");
    /** A 4×4 puzzle, give or take one slip. */
    private static final Pattern SMALL_PUZZLE = Pattern.compile("(?=.{15,17}$)(?=.*[1-4])[-0-4._*xX]*.[-0-4._*xX]*");
    /** A cell on its own: empty, a symbol, or a number, which a spreadsheet may have made a decimal. */
    private static final Pattern FIELD = Pattern.compile("|[-._*xXA-Pa-p]|-1|null|None|NaN|(1?\\d|2[0-5])([.,]0+)?");
    private static final Pattern BORDER = Pattern.compile("[-=+|:'*_~\\s\\u2013\\u2014\\u2500-\\u257F.]*");
    private static final Pattern RULE = Pattern.compile("[|\\s]*([-*_])(?:\\1|[| ])*+\\s*");
    private static final Pattern DATE = Pattern.compile("\\W*\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}([ T][\\d:.]+Z?)?\\W*");
    private static final Pattern NUMBER_LIST = Pattern.compile("\\s*\\d\\d+(,\\s*\\d\\d++)++\\s*");
    private static final Pattern ROUNDED = Pattern.compile("(^|[,;\t])\"?\\d([.,]\\d+)?[Ee]\\+(1[2-5]|[5-8]\\d)");
    /** A table's field that has lost its value, followed by a solution. */
    private static final Pattern LOST = Pattern.compile("(#[A-Z/0]+[!?]?|^|[,;])[,;]\"?[1-9]{81}");

    private final TextLines file;
    private final String text;
    private final List<String> groups;

    /** Takes a line that has no comment. */
    LineSorter(TextLines file, String text) {
        this.file = file;
        this.text = text;
        groups = GAPS.splitAsStream(text).filter(group -> !group.isEmpty()).toList();
    }

    Line sort() throws IOException {
        String joined = String.join("", groups);
        if (BORDER.matcher(text).matches() && asFields().isEmpty() && !joined.matches("[_*]*\\.[._*]*")) {
            return border(joined);
        }
        Optional<String> word = asWord();
        requireUnharmedBySpreadsheet(word);
        Optional<String> regular = asEvenGroups().or(() -> word).or(this::asFields).or(this::asNumbers);
        String cells = regular.or(this::asRow).orElse("");
        if (cells.isBlank()) {
            return line(cells.isEmpty() ? Kind.PROSE : Kind.MARGIN, cells);
        }
        boolean whole = Symbols.PUZZLE_LENGTHS.contains(cells.length()) && !cells.matches("[-*_]+");
        if (whole && regular.isEmpty()) {
            throw file.mistake(file.number(), "The groups of cells on this line differ in length.");
        }
        return line(whole ? Kind.PUZZLE : Kind.ROW, cells);
    }

    private Line border(String joined) {
        boolean rule = RULE.matcher(text).matches() && Symbols.ROW_WIDTHS.contains(joined.length());
        return rule ? line(Kind.RULE, joined) : line(Kind.BORDER, "");
    }

    private void requireUnharmedBySpreadsheet(Optional<String> word) throws IOException {
        if (word.filter(Symbols::hasBlank).isPresent()) {
            return;
        }
        if (ROUNDED.matcher(text).find()) {
            throw file.mistake(file.number(), "A spreadsheet has rounded this puzzle to a number. Go back to the file"
                    + " as it was, or format the column as text.");
        }
        if (LOST.matcher(text).find()) {
            throw file.mistake(file.number(), "The puzzle is missing from this line.");
        }
    }

    /** A whole puzzle in groups of one length. Otherwise a puzzle that is a cell short could borrow its rating. */
    private Optional<String> asEvenGroups() {
        return Optional.of(groups.stream().takeWhile(group -> group.length() == groups.get(0).length()).toList())
                .filter(even -> even.size() > 1 && even.get(0).length() > 2).map(even -> String.join("", even))
                .filter(cells -> Symbols.PUZZLE_LENGTHS.contains(cells.length()) && Symbols.resembleCells(cells));
    }

    /** A puzzle as one word, perhaps among an index, its solution, a rating and remarks. */
    private Optional<String> asWord() {
        // HoDoKu puts a plus before each digit that the player has placed.
        List<String> runs = PUNCTUATION.splitAsStream(text)
                .map(word -> word.length() > 81 ? word.replaceAll("\\+(?=[1-9])", "") : word)
                .filter(word -> word.length() >= LONG_WORD ? Symbols.resembleCells(word)
                        : SMALL_PUZZLE.matcher(word).matches()).toList();
        String unsolved = runs.stream().filter(Symbols::hasBlank).collect(Collectors.joining());
        return unsolved.isEmpty() ? runs.stream().findFirst() : Optional.of(unsolved);
    }

    /** Cells between commas, semicolons or tabs. */
    private Optional<String> asFields() {
        List<String> fields = Stream.of(";", "\t", ",").map(delimiter -> text.split(delimiter, -1))
                .filter(parts -> parts.length >= 3).limit(1).flatMap(Stream::of)
                .map(field -> field.replaceAll("[\"';]", "").strip()).toList();
        List<String> strays = fields.stream().filter(FIELD.asMatchPredicate().negate()).toList();
        long labels = strays.stream().filter(stray -> stray.length() > 1 && !stray.startsWith("#")).count();
        boolean row = labels == 0 || fields.stream().filter(field -> !field.isEmpty()).count() - strays.size() > labels;
        return Optional.of(symbolsOf(fields))
                .filter(cells -> row && !cells.isEmpty() && 3 * Symbols.count(cells, 0, 9) >= cells.length());
    }

    /** Cells with spaces between them, where 12 and -1 are one cell each. */
    private Optional<String> asNumbers() {
        return Optional.of(groups).filter(all -> all.size() >= 4 && all.stream().allMatch(FIELD.asMatchPredicate()))
                .map(LineSorter::symbolsOf).filter(cells -> 3 * Symbols.count(cells, 0, 9) >= cells.length());
    }

    /** Cells with any gaps among them, perhaps followed by a remark. */
    private Optional<String> asRow() {
        String all = String.join("", groups);
        String beforeRemark = groups.stream().takeWhile(WORD.asPredicate().negate()).collect(Collectors.joining());
        boolean remark = Symbols.ROW_WIDTHS.contains(beforeRemark.length())
                && !(Symbols.ROW_WIDTHS.contains(all.length()) && Symbols.resembleCells(all));
        return Optional.of(remark ? beforeRemark : all).filter(Symbols::resembleCells)
                .filter(cells -> cells.length() >= Symbols.SHORTEST_WITH_LETTERS || !WORD.matcher(cells).find())
                .filter(cells -> Symbols.ROW_WIDTHS.contains(cells.length()) && !cells.contains("-")
                        || !DATE.matcher(text).matches() && !NUMBER_LIST.matcher(text).matches());
    }

    private Line line(Kind kind, String cells) {
        return new Line(file.number(), kind, text, cells);
    }

    private static String symbolsOf(List<String> fields) {
        return fields.stream().map(LineSorter::symbolOf).map(String::valueOf).collect(Collectors.joining());
    }

    private static char symbolOf(String field) {
        if (!FIELD.matcher(field).matches()) {
            return field.chars().filter(symbol -> Symbols.digitOf(symbol) < 0).mapToObj(symbol -> (char) symbol)
                    .findFirst().orElse('?');
        }
        return switch (field) {
            case "" -> ' ';
            case "null", "None", "NaN" -> '_';
            default -> field.matches("\\d\\d.*") ? Symbols.of(Integer.parseInt(field.substring(0, 2)))
                    : field.charAt(0);
        };
    }
}
