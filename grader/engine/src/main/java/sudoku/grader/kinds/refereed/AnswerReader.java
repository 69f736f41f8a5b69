package sudoku.grader.kinds.refereed;

import java.nio.charset.StandardCharsets;
import sudoku.common.errors.GraderFault;
import sudoku.grader.program.Contract;
import sudoku.referee.Ruling;
import sudoku.runtime.child.Attempt;

/** Finds a program's answer in what it printed or returned, and has the referee rule on that. */
record AnswerReader(RefereedKind kind, GuardedReferee referee) {
    /**
     * The answer that counts, and the ruling on it.
     *
     * @param mayMissARightOne whether a right or a better answer may lie in the rest of the output
     */
    record RuledAnswer(String answer, Ruling ruling, boolean mayMissARightOne) {
        /** Whether there is anything in the form of an answer. */
        boolean hasAnAnswer() {
            return !answer.isBlank() && !GuardedReferee.isUnreadable(ruling);
        }
    }

    /** Whether an attempt's output counts. Where answers have costs it does, however the program ended. */
    boolean mayHaveAnswered(Attempt attempt) {
        return attempt.returned() || kind.hasCosts();
    }

    /** Reads an attempt's answer to the puzzle of this name. */
    RuledAnswer read(String name, String puzzle, Attempt attempt) {
        String wholeLines = wholeLinesOf(attempt);
        RuledAnswer last = read(name, puzzle, wholeLines);
        if (wholeLines.equals(attempt.answer())) {
            return last;
        }
        // A line that was never ended may be cut short, or may lack only its line break.
        Ruling unended = read(name, puzzle, attempt.answer().substring(wholeLines.length())).ruling();
        boolean isInDoubt = last.mayMissARightOne() || ImprovingOutput.isBetter(unended, last.ruling());
        return new RuledAnswer(last.answer(), last.ruling(), isInDoubt);
    }

    /** Reads the answer in the whole output of a program. */
    RuledAnswer read(String name, String puzzle, String output) {
        String what = "the answer to " + name;
        ProgramOutput.Found found = findIn(what, puzzle, output);
        return new RuledAnswer(found.answer(), rulingOn(what, puzzle, found.answer()), found.mayMissARightOne());
    }

    /** Finds an attempt's answer, but asks for no ruling on it. */
    ProgramOutput.Found find(String name, String puzzle, Attempt attempt) {
        return findIn("the answer to " + name, puzzle, wholeLinesOf(attempt));
    }

    static boolean isTooLong(String answer) {
        return answer.getBytes(StandardCharsets.UTF_8).length > Attempt.LONGEST_ANSWER;
    }

    /** A program that was stopped may have been in the middle of a line. */
    private static String wholeLinesOf(Attempt attempt) {
        String output = attempt.answer();
        if (attempt.returned() || attempt.end() == Attempt.End.RETURNED_LATE) {
            return output;
        }
        return output.substring(0, output.lastIndexOf('\n') + 1);
    }

    /** Only a program with a {@code main} has its answer mixed with what else it prints. */
    private ProgramOutput.Found findIn(String what, String puzzle, String output) {
        if (!printsItsAnswer() || output.isBlank()) {
            return ProgramOutput.Found.surely(output);
        } else if (kind.hasCosts()) {
            return referee.readTheLast(what, puzzle, output);
        } else if (isTooLong(output)) {
            return ProgramOutput.Found.unsurely(output);
        }
        return referee.read(what, puzzle, output);
    }

    private Ruling rulingOn(String what, String puzzle, String answer) {
        if (answer.isBlank()) {
            String hint = "Return the answer that you found.";
            if (printsItsAnswer()) {
                hint = "Print the answer to System.out. If you print through a writer, flush it at the end.";
            }
            return Ruling.stuck("Gives no answer", "Its answer is empty.").withHint(hint);
        } else if (isTooLong(answer)) {
            return GuardedReferee.unreadable("The answer is longer than the limit of 1 MB.");
        }
        Ruling ruling = referee.judge(what, puzzle, answer);
        if (ruling.isSolved() && ruling.cost().isPresent() != kind.hasCosts()) {
            throw new GraderFault("The assignment's file and its referee disagree on " + what + ". If the file has the"
                    + " key 'cost', each right answer needs Ruling.solvedAtCost; and if not, Ruling.solved.");
        } else if (GuardedReferee.isUnreadable(ruling) && kind.hasCosts() && printsItsAnswer()) {
            return ruling.withHint("Print each answer on one line, just as the hand-out shows it, with nothing else"
                    + " on that line.");
        }
        return ruling;
    }

    private boolean printsItsAnswer() {
        return kind.contract().form() == Contract.Form.MAIN;
    }
}
