package sudoku.grader.kinds.refereed;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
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
    /** Bounds the search, in characters that are shown to the referee. */
    private static final int MOST_SHOWN = 50_000_000;
    /** A referee may take long over a part that it can read, so that counts as this many characters more. */
    private static final int COST_OF_A_RULING = MOST_SHOWN / 400;
    /** A prompt with no line break runs on into the answer. It ends in a sign, or else in a word. */
    private static final List<Pattern> PROMPTS = List.of(Pattern.compile("^.*[:?>=：？]"),
            Pattern.compile("^.*\\p{L}[.!)]*"));
    private static final Pattern PROSE = Pattern.compile("\\p{Ll}{2}|\\p{Lo}|[:=]");
    private static final Pattern ONLY_NUMBERS = Pattern.compile("\\P{L}*\\d\\P{L}*");

    private final String text;
    private final List<String> lines;
    private final Function<String, Optional<Ruling>> referee;
    private long shown;

    /**
     * What to judge.
     *
     * @param isInDoubt whether a right answer may lie in the output, though this is not it
     */
    record Found(String answer, boolean isInDoubt) { }

    /**
     * A part that the referee finds right.
     *
     * @param isAlone whether the rest is plainly no answer. Otherwise a program could print many, and be paid for one.
     */
    private record Solution(String text, boolean isAlone) { }

    /** Takes what gives a ruling on any text, unless it cannot read it. */
    ProgramOutput(String text, Function<String, Optional<Ruling>> referee) {
        this.text = text;
        this.referee = referee;
        lines = text.lines().filter(line -> !line.isBlank()).toList();
    }

    /** Finds the answer. */
    Found read() {
        if (rulingOn(text).filter(Ruling::isSolved).isPresent()) {
            return new Found(text, false);
        }
        Optional<Solution> solution = solution();
        if (solution.isEmpty()) {
            boolean gaveUp = shown >= MOST_SHOWN && !prose().isEmpty();
            return new Found(readablePart(), gaveUp);
        }
        return solution.get().isAlone() ? new Found(solution.get().text(), false) : new Found(text, true);
    }

    private Optional<Solution> solution() {
        if (!prose().isEmpty()) {
            Optional<Solution> betweenTheNotes = solutionIn(allButProse(), prose());
            if (betweenTheNotes.isPresent()) {
                return betweenTheNotes;
            }
        }
        return solutionIn(lines, List.of());
    }

    /** A wrong answer is told as such, if it can be read once the notes are taken out. */
    private String readablePart() {
        String withoutNotes = joined(allButProse());
        boolean onlyThatIsReadable = rulingOn(text).isEmpty()
                && rulingOn(withoutNotes).filter(ruling -> !ruling.isSolved()).isPresent();
        return onlyThatIsReadable ? withoutNotes : text;
    }

    private Optional<Solution> solutionIn(List<String> some, List<String> leftOut) {
        // The longest part comes first, so that no right line is taken for another answer.
        for (int length = some.size(); length > 0; length--) {
            for (int start : startsFor(length, some.size())) {
                String below = joined(some.subList(start + 1, start + length));
                for (String first : withoutPrompts(some.get(start))) {
                    String part = first + "\n" + below;
                    if (rulingOn(part).filter(Ruling::isSolved).isPresent()) {
                        List<String> rest = new ArrayList<>(leftOut);
                        rest.addAll(some.subList(0, start));
                        rest.add(StringUtils.left(some.get(start), some.get(start).length() - first.length()));
                        rest.addAll(some.subList(start + length, some.size()));
                        rest.removeIf(String::isBlank);
                        return Optional.of(new Solution(part, isNoAnswer(rest, length)));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Set<Integer> startsFor(int length, int all) {
        int others = all - length;
        Set<Integer> starts = new TreeSet<>();
        if (shown < MOST_SHOWN && (length <= MOST_LINES_OF_AN_ANSWER || others <= MOST_LINES_AT_THE_END)) {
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
            if (shown >= MOST_SHOWN || ONLY_NUMBERS.matcher(rest.get(start)).matches()) {
                return false;
            }
            String below = joined(rest.subList(start + 1, Math.min(rest.size(), start + length)));
            for (String first : withoutPrompts(rest.get(start))) {
                if (rulingOn(first).isPresent() || rulingOn(first + "\n" + below).isPresent()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The line, and what is left of it after each way to take a prompt off. */
    private static Set<String> withoutPrompts(String line) {
        Set<String> ends = new LinkedHashSet<>(List.of(line));
        for (Pattern prompt : PROMPTS) {
            ends.add(prompt.matcher(line).replaceFirst("").stripLeading());
        }
        ends.remove("");
        return ends;
    }

    private Optional<Ruling> rulingOn(String part) {
        Optional<Ruling> ruling = part.isBlank() ? Optional.empty() : referee.apply(part);
        shown += part.length() + (ruling.isPresent() ? COST_OF_A_RULING : 0);
        return ruling;
    }

    private List<String> prose() {
        return lines.stream().filter(line -> !isNoProse(line)).toList();
    }

    private List<String> allButProse() {
        return lines.stream().filter(ProgramOutput::isNoProse).toList();
    }

    private static boolean isNoProse(String line) {
        return !PROSE.matcher(line).find();
    }

    private static String joined(List<String> some) {
        return some.stream().map(line -> line + "\n").collect(Collectors.joining());
    }
}
