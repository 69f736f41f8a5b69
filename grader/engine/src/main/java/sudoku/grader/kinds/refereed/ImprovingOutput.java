package sudoku.grader.kinds.refereed;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import sudoku.referee.Ruling;

/**
 * What a program printed as it improved its answer. Each answer is a line, which may start with a label, and the last
 * one counts. A line that the referee cannot read is a note.
 */
final class ImprovingOutput {
    /** A referee may be slow, so it is shown no more than so many lines, or lines with their labels taken off. */
    private static final int MOST_PARTS = 2_000;
    /** Once so many notes in words have had one form, any further line of that form is taken for a note too. */
    private static final int NOTES_THAT_SETTLE_A_FORM = 20;
    /** A note such as "Step 300: 17 colours" has fewer numbers than this. */
    private static final int FEWEST_NUMBERS_OF_AN_ANSWER = 3;
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    private final List<String> lines;
    private final Function<String, Optional<Ruling>> rulings;
    private final RationedReferee referee;
    private final boolean lostItsStart;
    /** How many notes have had each form. A form is a line with 0 for each of its numbers. */
    private final Map<String, Integer> notesByForm = new HashMap<>();

    private record AnswerLine(String text, Ruling ruling) { }

    /** Takes whole lines, and what gives a ruling on any text unless it cannot read it. */
    ImprovingOutput(String text, Function<String, Optional<Ruling>> rulings) {
        this.rulings = rulings;
        referee = new RationedReferee(rulings);
        lostItsStart = AnswerReader.isTooLong(text);
        lines = text.lines().skip(lostItsStart ? 1 : 0).filter(line -> !line.isBlank()).toList();
    }

    /** Finds the last answer. If there is none, the longest line best shows what is amiss. */
    ProgramOutput.Found read() {
        for (int index = lines.size() - 1; index >= 0 && !isSpent(); index--) {
            Optional<AnswerLine> answer = answerOn(lines.get(index));
            if (answer.isPresent()) {
                List<String> later = lines.subList(index + 1, lines.size());
                boolean isInDoubt = hasABetterOneBefore(index, answer.get()) || looksLikeMore(later, answer.get());
                return new ProgramOutput.Found(answer.get().text(), isInDoubt);
            }
        }
        String longest = longestOf(lines);
        return new ProgramOutput.Found(longest, lostItsStart || isSpent() || hidesARightAnswer(longest));
    }

    /** Whether the one answer is valid, and the other is not or costs more. */
    static boolean isBetter(Ruling one, Ruling other) {
        return one.cost().orElse(Long.MAX_VALUE) < other.cost().orElse(Long.MAX_VALUE);
    }

    private Optional<AnswerLine> answerOn(String line) {
        String form = NUMBER.matcher(line).replaceAll("0");
        if (LETTER.matcher(form).find() && notesByForm.getOrDefault(form, 0) >= NOTES_THAT_SETTLE_A_FORM) {
            return Optional.empty();
        }
        for (String part : ProgramOutput.withoutPrompts(line)) {
            Optional<Ruling> ruling = referee.rulingOn(part + "\n");
            if (ruling.isPresent()) {
                return Optional.of(new AnswerLine(part + "\n", ruling.get()));
            }
        }
        notesByForm.merge(form, 1, Integer::sum);
        return Optional.empty();
    }

    /** If there is, the last line may be a note that happens to read as an answer. */
    private boolean hasABetterOneBefore(int index, AnswerLine last) {
        for (int earlier = index - 1; earlier >= 0 && !isSpent(); earlier--) {
            Optional<AnswerLine> answer = answerOn(lines.get(earlier));
            if (answer.isPresent() && isBetter(answer.get().ruling(), last.ruling())) {
                return true;
            }
        }
        return false;
    }

    /** Whether these notes could be another answer, in a form of the student's own or spread over several lines. */
    private boolean looksLikeMore(List<String> notes, AnswerLine last) {
        long enough = Math.max(FEWEST_NUMBERS_OF_AN_ANSWER, numbersIn(last.text()) / 2);
        long bareNumbers = 0;
        for (String note : notes) {
            if (!LETTER.matcher(note).find()) {
                bareNumbers += numbersIn(note);
            }
            if (bareNumbers >= enough || numbersIn(note) >= enough) {
                return true;
            }
        }
        return hidesARightAnswer(longestOf(notes));
    }

    private boolean hidesARightAnswer(String note) {
        ProgramOutput.Found found = new ProgramOutput(note + "\n", rulings).read();
        return found.mayMissARightOne() || referee.findsRight(found.answer());
    }

    private boolean isSpent() {
        return referee.isSpent() || referee.partsShown() >= MOST_PARTS;
    }

    private static long numbersIn(String line) {
        return NUMBER.matcher(line).results().count();
    }

    private static String longestOf(List<String> some) {
        return some.stream().max(Comparator.comparingInt(String::length)).orElse("");
    }
}
