package sudoku.grader.kinds.refereed;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import sudoku.referee.Ruling;

/**
 * What a program printed as it improved its answer. Each answer is a line, and the last one counts. A line that the
 * referee cannot read is a note.
 */
final class ImprovingOutput {
    /** The search for the last answer ends after so many different notes. */
    private static final int MOST_NOTES = 20_000;

    private final List<String> lines;
    private final Function<String, Optional<Ruling>> rulings;
    private final RationedReferee referee;
    private final boolean lostItsStart;

    /** Takes whole lines, and what gives a ruling on any text unless it cannot read it. */
    ImprovingOutput(String text, Function<String, Optional<Ruling>> rulings) {
        this.rulings = rulings;
        referee = new RationedReferee(rulings);
        lostItsStart = AnswerReader.isTooLong(text);
        lines = text.lines().skip(lostItsStart ? 1 : 0).filter(line -> !line.isBlank()).toList();
    }

    /** Finds the last answer. */
    ProgramOutput.Found read() {
        Set<String> notes = new HashSet<>();
        for (int index = lines.size() - 1; index >= 0 && notes.size() < MOST_NOTES; index--) {
            String line = lines.get(index) + "\n";
            if (!notes.contains(line) && referee.canRead(line)) {
                return new ProgramOutput.Found(line, mayNotBeMeant(index));
            }
            notes.add(line);
        }
        return withNoPlainAnswer(lostItsStart || notes.size() == MOST_NOTES);
    }

    /** Whether a later line has an answer with a note on it, or this line is wrong and follows a right one. */
    private boolean mayNotBeMeant(int index) {
        if (referee.findsRight(lines.get(index) + "\n")) {
            return mayHaveARightAnswer(readAsUsual(lines.subList(index + 1, lines.size())));
        }
        for (int earlier = index - 1; earlier >= 0 && !referee.isSpent(); earlier--) {
            if (referee.partsShown() > MOST_NOTES || referee.findsRight(lines.get(earlier) + "\n")) {
                return true;
            }
        }
        return false;
    }

    /** A lone answer after a prompt still counts. Otherwise the longest line best shows what is amiss. */
    private ProgramOutput.Found withNoPlainAnswer(boolean mayLieEarlier) {
        ProgramOutput.Found found = readAsUsual(lines);
        if (!mayLieEarlier && referee.canRead(found.answer())) {
            return found;
        }
        String longest = lines.stream().max(Comparator.comparingInt(String::length)).orElse("");
        return new ProgramOutput.Found(longest, mayLieEarlier || found.mayMissARightOne()
                || mayHaveARightAnswer(readAsUsual(List.of(longest))));
    }

    private ProgramOutput.Found readAsUsual(List<String> some) {
        return new ProgramOutput(String.join("\n", some) + "\n", rulings).read();
    }

    private boolean mayHaveARightAnswer(ProgramOutput.Found found) {
        return found.mayMissARightOne() || referee.findsRight(found.answer());
    }
}
