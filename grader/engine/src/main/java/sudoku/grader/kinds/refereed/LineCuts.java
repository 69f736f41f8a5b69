package sudoku.grader.kinds.refereed;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The ways to cut notes off the lines of a program's output. A cut is made at the same place in every line, and takes
 * off only what has a letter or a sign that the rest of its line lacks. So a number too many is never a note.
 */
final class LineCuts {
    /** A number, a word in small letters or in capitals, or any other character. */
    private static final Pattern WORD = Pattern.compile("-?\\d+(\\.\\d+)?|\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\S");
    private static final int MOST_WORDS_OF_A_NOTE = 24;

    private final List<WordedLine> lines = new ArrayList<>();
    private final int linesAtEachEnd;

    /** One way to cut a line. */
    interface Cut {
        /** What is left of the line. */
        String of(WordedLine line);
    }

    /** A line, and where each of its words starts. */
    record WordedLine(String text, List<Integer> starts) {
        String word(int index) {
            int end = index + 1 < starts.size() ? starts.get(index + 1) : text.length();
            return text.substring(starts.get(index), end).strip();
        }

        /** The text before this place, if what follows is a note; otherwise all of it. */
        String before(int place) {
            String kept = text.substring(0, place).stripTrailing();
            return isNote(text.substring(place), kept) ? kept : text;
        }

        /** The text from this place on, if what precedes it is a note; otherwise all of it. */
        String from(int place) {
            String kept = text.substring(place);
            return isNote(text.substring(0, place), kept) ? kept : text;
        }
    }

    private record FirstWords(int count) implements Cut {
        @Override
        public String of(WordedLine line) {
            return count < line.starts().size() ? line.before(line.starts().get(count)) : line.text();
        }
    }

    private record LastWords(int count) implements Cut {
        @Override
        public String of(WordedLine line) {
            int first = line.starts().size() - count;
            return first > 0 ? line.from(line.starts().get(first)) : line.text();
        }
    }

    /** For an answer whose lines differ in length. */
    private record Before(String word) implements Cut {
        @Override
        public String of(WordedLine line) {
            int place = line.text().indexOf(word);
            return place < 0 ? line.text() : line.before(place);
        }
    }

    /** The places to cut at are taken from so many lines at each end of the output. */
    LineCuts(List<String> texts, int linesAtEachEnd) {
        this.linesAtEachEnd = linesAtEachEnd;
        for (String text : texts) {
            lines.add(new WordedLine(text, WORD.matcher(text).results().map(MatchResult::start).toList()));
        }
    }

    /** Every cut that is worth trying, with those for short notes first. */
    Set<Cut> all() {
        List<WordedLine> samples = new ArrayList<>();
        for (int margin = 0; margin < Math.min(linesAtEachEnd, lines.size()); margin++) {
            samples.add(lines.get(lines.size() - 1 - margin));
            samples.add(lines.get(margin));
        }
        Set<Cut> cuts = new LinkedHashSet<>();
        for (int noteWords = 1; noteWords <= MOST_WORDS_OF_A_NOTE; noteWords++) {
            for (WordedLine line : samples) {
                int keptWords = line.starts().size() - noteWords;
                if (keptWords > 0) {
                    cuts.add(new FirstWords(keptWords));
                    cuts.add(new LastWords(keptWords));
                    if (!StringUtils.isNumeric(line.word(keptWords))) {
                        cuts.add(new Before(line.word(keptWords)));
                    }
                }
            }
        }
        return cuts;
    }

    /** What the cut leaves of the output. */
    List<String> apply(Cut cut) {
        return lines.stream().map(cut::of).filter(line -> !line.isBlank()).toList();
    }

    private static boolean isNote(String cutOff, String kept) {
        return cutOff.codePoints().distinct()
                .anyMatch(sign -> !Character.isDigit(sign) && !Character.isWhitespace(sign) && kept.indexOf(sign) < 0);
    }
}
