package sudoku.grader.kinds.refereed;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import sudoku.referee.Ruling;

/**
 * What a program printed, in which the answer may stand among prompts and notes. Only the referee knows what an answer
 * looks like, so it is shown one part after another.
 */
final class ProgramOutput {
    /** An answer is looked for at either end, with at most this many lines between it and that end. */
    private static final int MOST_LINES_AT_THE_END = 6;
    /** With more than that many other lines on one side, the answer may have only so many of its own. */
    private static final int MOST_LINES_OF_AN_ANSWER = 200;
    /** The search for an answer whose own lines have notes on them ends after so many parts. */
    private static final int MOST_CUT_PARTS = 20_000;
    /** A prompt with no line break runs on into the answer. It ends in a sign, or else in a word. */
    private static final List<Pattern> PROMPTS = List.of(Pattern.compile("^.*[:?>=：？]"),
            Pattern.compile("^.*\\p{L}[.!)]*"));
    /** Two small letters in a row, a letter of a script that has no capitals, or the sign after a label. */
    private static final Pattern PROSE = Pattern.compile("\\p{Ll}{2}|\\p{Lo}|[:=]");
    private static final Pattern ONLY_NUMBERS = Pattern.compile("\\P{L}*\\d\\P{L}*");

    private final String text;
    private final List<String> lines;
    private final RationedReferee referee;

    /**
     * What to judge.
     *
     * @param mayMissARightOne whether a right answer may lie in the output, though this is not it
     */
    record Found(String answer, boolean mayMissARightOne) {
        static Found surely(String answer) {
            return new Found(answer, false);
        }

        static Found unsurely(String answer) {
            return new Found(answer, true);
        }
    }

    /** Some lines in a row that the referee finds right, and the text before and after them. */
    private record RightPart(String text, int lineCount, List<String> rest) { }

    /** Takes what gives a ruling on any text, unless it cannot read it. */
    ProgramOutput(String text, Function<String, Optional<Ruling>> referee) {
        this.text = text;
        this.referee = new RationedReferee(referee);
        lines = text.lines().filter(line -> !line.isBlank()).toList();
    }

    /** Finds the answer. */
    Found read() {
        if (referee.findsRight(text)) {
            return Found.surely(text);
        }
        List<String> prose = lines.stream().filter(ProgramOutput::isProse).toList();
        if (!prose.isEmpty()) {
            Optional<RightPart> betweenTheNotes = rightPartOf(withoutProse(lines));
            if (betweenTheNotes.isPresent()) {
                return ifAlone(betweenTheNotes.get(), prose);
            }
        }
        Optional<RightPart> part = rightPartOf(lines);
        if (part.isPresent()) {
            return ifAlone(part.get(), List.of());
        }
        boolean gaveUp = referee.isSpent() && !prose.isEmpty();
        return new Found(readablePart(), gaveUp || isRightWithItsLinesCut());
    }

    /** A right part counts only if the rest is plainly no answer. Otherwise a program could print many. */
    private Found ifAlone(RightPart part, List<String> leftOut) {
        List<String> rest = new ArrayList<>(leftOut);
        rest.addAll(part.rest());
        return isNoAnswer(rest, part.lineCount()) ? Found.surely(part.text()) : Found.unsurely(text);
    }

    /** A wrong answer is told as such, if it can be read once the notes are taken out. */
    private String readablePart() {
        if (referee.canRead(text)) {
            return text;
        }
        String withoutNotes = joined(withoutProse(lines));
        Optional<Ruling> ruling = referee.rulingOn(withoutNotes);
        return ruling.isPresent() && !ruling.get().isSolved() ? withoutNotes : text;
    }

    /**
     * Whether a right answer is left once notes are cut off the lines themselves. What is cut off might as well be a
     * wrong end to the answer, so this earns nothing by itself.
     */
    private boolean isRightWithItsLinesCut() {
        // A referee that reads the output, but refuses it with a note, has shown that the output has none.
        if (referee.canRead(text) && !referee.canRead(text.stripTrailing() + " (a note)\n")) {
            return false;
        }
        referee.renew();
        // Looking among the lines takes many rulings, so each version is first tried as a whole.
        return anyCutVersion(version -> referee.findsRight(joined(version)))
                || anyCutVersion(version -> rightPartOf(version).isPresent());
    }

    private boolean anyCutVersion(Predicate<List<String>> isRight) {
        LineCuts cuts = new LineCuts(lines, MOST_LINES_AT_THE_END + 1);
        Set<String> tried = new HashSet<>();
        for (LineCuts.Cut cut : cuts.all()) {
            if (referee.isSpent() || referee.partsShown() > MOST_CUT_PARTS) {
                return false;
            }
            for (List<String> version : versionsOf(cuts.apply(cut))) {
                if (tried.add(joined(version)) && isRight.test(version)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The lines as they are, without those of prose, and with each kind of prompt taken off them all. */
    private static List<List<String>> versionsOf(List<String> some) {
        List<List<String>> versions = new ArrayList<>(List.of(some, withoutProse(some)));
        for (Pattern prompt : PROMPTS) {
            versions.add(some.stream().map(line -> without(prompt, line)).filter(line -> !line.isBlank()).toList());
        }
        return versions;
    }

    private Optional<RightPart> rightPartOf(List<String> some) {
        // The longest part comes first, so that no right line is taken for another answer.
        for (int length = some.size(); length > 0; length--) {
            for (int start : startsFor(length, some.size())) {
                String below = joined(some.subList(start + 1, start + length));
                for (String first : withoutPrompts(some.get(start))) {
                    String part = first + "\n" + below;
                    if (referee.findsRight(part)) {
                        List<String> rest = new ArrayList<>(some.subList(0, start));
                        rest.add(StringUtils.left(some.get(start), some.get(start).length() - first.length()));
                        rest.addAll(some.subList(start + length, some.size()));
                        rest.removeIf(String::isBlank);
                        return Optional.of(new RightPart(part, length, rest));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The lines at which an answer of this length is looked for, among so many. */
    private Set<Integer> startsFor(int length, int lineCount) {
        int others = lineCount - length;
        Set<Integer> starts = new TreeSet<>();
        if (!referee.isSpent() && (length <= MOST_LINES_OF_AN_ANSWER || others <= MOST_LINES_AT_THE_END)) {
            for (int margin = 0; margin <= Math.min(others, MOST_LINES_AT_THE_END); margin++) {
                starts.add(margin);
                starts.add(others - margin);
            }
        }
        return starts;
    }

    /** Whether none of these lines is just numbers, and the referee can read neither one nor an answer's worth. */
    private boolean isNoAnswer(List<String> rest, int length) {
        for (int start = 0; start < rest.size(); start++) {
            if (referee.isSpent() || ONLY_NUMBERS.matcher(rest.get(start)).matches()) {
                return false;
            }
            String below = joined(rest.subList(start + 1, Math.min(rest.size(), start + length)));
            for (String first : withoutPrompts(rest.get(start))) {
                if (referee.canRead(first) || referee.canRead(first + "\n" + below)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The line, and what is left of it after each way to take a prompt off. */
    static Set<String> withoutPrompts(String line) {
        Set<String> ends = new LinkedHashSet<>(List.of(line));
        for (Pattern prompt : PROMPTS) {
            ends.add(without(prompt, line));
        }
        ends.remove("");
        return ends;
    }

    private static String without(Pattern prompt, String line) {
        return prompt.matcher(line).replaceFirst("").stripLeading();
    }

    private static List<String> withoutProse(List<String> some) {
        return some.stream().filter(line -> !isProse(line)).toList();
    }

    private static boolean isProse(String line) {
        return PROSE.matcher(line).find();
    }

    private static String joined(List<String> some) {
        return some.stream().map(line -> line + "\n").collect(Collectors.joining());
    }
}
