package sudoku.puzzles;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.puzzles.Line.Kind;

/** Decides what one line of a file is, by trying each way in which cells are written. */
final class LineSorter {
    private static final int LONG_WORD = 30;
    private static final String SHEET_ERROR = "#(VALUE!|REF!|DIV/0!|NUM!|NAME\\?|NULL!|N/A)";
    private static final Pattern COMMENT =
            Pattern.compile("(^|(?<=[\\s,;\"]))(?!" + SHEET_ERROR + ")(#|//).*", Pattern.DOTALL);
    /** A table's field that has lost its value, followed by a solution. */
    private static final Pattern LOST_PUZZLE = Pattern.compile("(" + SHEET_ERROR + "|^|[,;])[,;]\"?[1-9]{81}");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\s,;:|\"'#=<>()\\[\\]{}]+");
    private static final Pattern SMALL_PUZZLE = Pattern.compile("(?=.*[1-9])(?=.*[.0_*])[0-9._*]{16}");
    private static final Pattern NEARLY_SMALL_PUZZLE = Pattern.compile("(?=.{15,17}$)[0-4._*]*.[0-4._*]*");
    /** Around a row, as in an array in a program. */
    private static final Pattern BRACKETS = Pattern.compile("^\\s*[\\[{]+|[]}][]},;\\s]*$");
    /** A spreadsheet's cell: empty, a symbol, or a number that may have come back as a decimal. */
    private static final Pattern FIELD = Pattern.compile("|[._*A-Pa-p]|(1?\\d|2[0-5])([.,]0+)?");
    private static final Pattern BORDER = Pattern.compile("[-=+|:'*_~\\s\\u2013\\u2014\\u2500-\\u257F.]*");
    private static final Pattern WORD = Pattern.compile("[\\p{L}&&[^xX]]{2}");
    private static final Pattern DATE = Pattern.compile("\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}([ T]\\d\\d?:[\\d:.]+Z?)?");

    private final long number;
    private final String text;

    private LineSorter(long number, String text) {
        this.number = number;
        this.text = text;
    }

    static Line sort(long number, String line) {
        if (Puzzle.isPlain9x9(line.replace('0', '.'))) {
            return new Line(number, Kind.PUZZLE, line, line);
        }
        LineSorter sorter = new LineSorter(number, COMMENT.matcher(line).replaceFirst(""));
        return sorter.asUnbrokenPuzzle().or(sorter::asSheetRow).or(sorter::asGroupsOfCells)
                .orElseGet(() -> sorter.asOther(line.isBlank()));
    }

    /** A puzzle as one word, perhaps among an index, its solution, a rating and remarks. */
    private Optional<Line> asUnbrokenPuzzle() {
        List<String> words = List.of(PUNCTUATION.split(text));
        List<String> runs = words.stream()
                .filter(word -> word.length() >= LONG_WORD && (isPuzzle(word) || Symbols.resembleCells(word)))
                .toList();
        if (runs.isEmpty()) {
            return words.stream().filter(SMALL_PUZZLE.asMatchPredicate()).findFirst().map(word -> line(Kind.ROW, word));
        }
        List<String> unsolved = runs.stream().filter(Symbols::hasBlank).toList();
        // Beside a damaged puzzle stands its whole solution, which must not be taken for it.
        Optional<String> damaged = (unsolved.isEmpty() ? runs : unsolved).stream().filter(run -> !isPuzzle(run))
                .findFirst();
        if (damaged.isPresent()) {
            return asGroupsOfCells().filter(grouped -> grouped.kind() == Kind.PUZZLE).or(() -> damaged(damaged.get()));
        }
        if (unsolved.size() > 1) {
            return damaged(String.join("", unsolved));
        }
        if (unsolved.isEmpty() && LOST_PUZZLE.matcher(text).find()) {
            return damaged("");
        }
        return Optional.of(line(Kind.PUZZLE, (unsolved.isEmpty() ? runs : unsolved).get(0)));
    }

    /** Cells between commas, semicolons or tabs. */
    private Optional<Line> asSheetRow() {
        String row = BRACKETS.matcher(text).replaceAll("");
        List<String> fields = Stream.of(";", "\t", ",").map(delimiter -> row.split(delimiter, -1))
                .filter(parts -> parts.length >= 4).findFirst().stream().flatMap(Stream::of)
                .map(field -> field.replace("\"", "").strip())
                .toList();
        long strays = fields.stream().filter(FIELD.asMatchPredicate().negate()).count();
        if (fields.isEmpty() || strays > 0) {
            boolean mostlyDigits = fields.stream().filter(field -> field.matches("\\d")).count() > strays;
            return mostlyDigits ? damaged(text) : Optional.empty();
        }
        String cells = symbolsOf(fields);
        if (!Symbols.areCells(cells.replace(' ', '.'))) {
            return Optional.empty();
        }
        return Optional.of(Symbols.PUZZLE_LENGTHS.contains(cells.length()) ? line(Kind.PUZZLE, cells.replace(' ', '.'))
                : line(Kind.SHEET_ROW, cells));
    }

    /** Cells with spaces or borders among them, perhaps followed by a remark. */
    private Optional<Line> asGroupsOfCells() {
        String row = text.replaceAll("^[,;\"\\s]+|[,;\"\\s]+$", "");
        List<String> groups = Stream.of(Symbols.GAPS.split(row)).filter(group -> !group.isEmpty()).toList();
        if (groups.size() >= 16 && groups.stream().allMatch(FIELD.asMatchPredicate()) && isRowOrPuzzle(groups.size())) {
            return asCells(symbolsOf(groups));
        }
        // Were uneven groups allowed, a puzzle that is a cell short could borrow one from its rating.
        String even = groups.stream().takeWhile(group -> group.length() == groups.get(0).length())
                .collect(Collectors.joining());
        String beforeRemark = groups.stream().takeWhile(group -> !WORD.matcher(group).find())
                .collect(Collectors.joining());
        return asCells(even).filter(found -> found.kind() == Kind.PUZZLE)
                .or(() -> asCells(String.join("", groups)).or(() -> asCells(beforeRemark)).filter(Line::isRow));
    }

    private Optional<Line> asCells(String cells) {
        if (isPuzzle(cells)) {
            return Optional.of(line(Kind.PUZZLE, cells));
        }
        boolean row = Symbols.ROW_WIDTHS.contains(cells.length()) && Symbols.areCells(cells);
        return row ? Optional.of(line(Kind.ROW, cells)) : Optional.empty();
    }

    private Line asOther(boolean blank) {
        if (blank) {
            return line(Kind.BLANK, "");
        }
        String run = Symbols.withoutSeparators(text);
        if (BORDER.matcher(text).matches() && !run.matches("\\.+")) {
            return line(Kind.BORDER, "");
        }
        Optional<Line> smallPuzzle = PUNCTUATION.splitAsStream(text)
                .filter(word -> NEARLY_SMALL_PUZZLE.matcher(word).matches() && Symbols.resembleCells(word))
                .findFirst().flatMap(this::damaged);
        boolean worded = run.length() < LONG_WORD && WORD.matcher(run).find() && !Symbols.areCells(run);
        boolean damaged = run.length() >= 8 && Symbols.resembleCells(run) && !worded
                && !DATE.matcher(text.replaceAll("[,;\"]", "").strip()).matches();
        return smallPuzzle.orElse(line(damaged ? Kind.DAMAGED : Kind.PROSE, ""));
    }

    private Optional<Line> damaged(String part) {
        return Optional.of(new Line(number, Kind.DAMAGED, part, ""));
    }

    private Line line(Kind kind, String cells) {
        return new Line(number, kind, text, cells);
    }

    /** A rule of 81 stars or underscores is not an empty puzzle. */
    private static boolean isPuzzle(String run) {
        return Symbols.PUZZLE_LENGTHS.contains(run.length()) && Symbols.areCells(run) && !run.matches("[*_]+");
    }

    private static boolean isRowOrPuzzle(int cells) {
        return Symbols.ROW_WIDTHS.contains(cells) || Symbols.PUZZLE_LENGTHS.contains(cells);
    }

    private static String symbolsOf(List<String> fields) {
        StringBuilder cells = new StringBuilder();
        for (String field : fields) {
            if (field.length() > 1) {
                cells.append(Symbols.of(Integer.parseInt(field.split("[.,]")[0])));
            } else {
                cells.append(field.isEmpty() ? " " : field);
            }
        }
        return cells.toString();
    }
}
