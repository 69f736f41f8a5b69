package sudoku.grader.kinds.refereed;

import java.util.Optional;
import java.util.StringJoiner;
import sudoku.common.text.TerminalText;
import sudoku.grader.grade.Cost;
import sudoku.grader.grade.Finding;
import sudoku.grader.grade.Mistake;
import sudoku.grader.grade.Mistakes;
import sudoku.grader.kinds.JudgedFailure;
import sudoku.grader.kinds.JudgedProblem;
import sudoku.grader.kinds.ProblemRun;
import sudoku.grader.kinds.RunningProgram;
import sudoku.referee.Ruling;
import sudoku.runtime.child.Attempt;
import sudoku.runtime.child.Outcome;

/** Turns a referee's ruling, and the way that the program ended, into a verdict and what there is to fix. */
record AnswerJudge(RefereedKind kind, RunningProgram program) {
    private static final String USUAL_HINT = "Run your program on this puzzle, and compare its answer with the rules.";
    private static final int MOST_LINES_SHOWN = 120;
    private static final int LONGEST_LINE_SHOWN = 200;

    /** Judges a run that may have given an answer. */
    JudgedProblem judge(ProblemRun run, AnswerReader.RuledAnswer ruled) {
        Ruling ruling = ruled.ruling();
        Attempt attempt = run.attempt();
        if (ruling.cost().isPresent()) {
            return judgeCost(run, ruled);
        } else if (ruling.isSolved()) {
            return JudgedProblem.solved(run);
        } else if (!attempt.returned() && !ruled.hasAnAnswer()) {
            return judgeUnanswered(run, ruled);
        }
        Outcome outcome = ruling.isWrong() ? Outcome.WRONG : Outcome.STUCK;
        Finding finding = findingOf(ruling, run.problem().puzzle().text(), ruled.answer());
        return JudgedProblem.failed(run, outcome, ruling.detail(), finding);
    }

    /** Judges a run that did not return, and has no answer. */
    JudgedProblem judgeFailure(ProblemRun run) {
        return failed(run, findingOnItsEnd(run));
    }

    /** What it printed may be a note, or an answer in the wrong form. So the student is told of both. */
    private JudgedProblem judgeUnanswered(ProblemRun run, AnswerReader.RuledAnswer ruled) {
        Finding finding = findingOnItsEnd(run);
        if (!ruled.answer().isBlank()) {
            finding = finding.saying(finding.text() + " None of the lines that it printed reads as an answer. Of the"
                    + " longest: " + ruled.ruling().detail());
        }
        return failed(run, finding);
    }

    private JudgedProblem failed(ProblemRun run, Finding finding) {
        JudgedFailure failure = program.failureIn(run.attempt());
        return JudgedProblem.failed(run, failure.outcome(), failure.detail(), finding);
    }

    private Finding findingOnItsEnd(ProblemRun run) {
        Finding finding = program.failureIn(run.attempt()).finding();
        if (kind.hasCosts() && run.attempt().ranOutOfTime()) {
            finding = finding.as(Mistakes.SLOW_STEPS);
        }
        return finding.showing(Finding.Figure.ofPuzzle(startOf(run.problem().puzzle().text())));
    }

    private JudgedProblem judgeCost(ProblemRun run, AnswerReader.RuledAnswer ruled) {
        Ruling ruling = ruled.ruling();
        RefereedCase puzzle = (RefereedCase) run.problem().puzzle();
        Cost cost = new Cost(ruling.cost().getAsLong(), puzzle.targets(), kind.costs().orElseThrow().validPercent());
        if (cost.reachesEveryTarget()) {
            return JudgedProblem.solvedAtCost(run, cost, Optional.empty());
        } else if (!run.attempt().returned() && run.attempt().end() != Attempt.End.OUT_OF_STEPS) {
            return JudgedProblem.solvedAtCost(run, cost, Optional.of(findingOnItsEnd(run)));
        }
        Mistake mistake = Mistakes.COSTS_TOO_MUCH;
        if (!ruling.hint().isEmpty()) {
            mistake = mistake.withAdvice(TerminalText.of(ruling.hint()));
        }
        String text = cost.inWords();
        if (cost.nextTarget().orElseThrow().cost() > cost.best().cost()) {
            text += " Full points need " + Cost.text(cost.best().cost()) + ".";
        }
        if (run.attempt().end() == Attempt.End.OUT_OF_STEPS) {
            text += " It was stopped at its last step, and anything that a writer had not flushed was lost.";
        }
        Finding finding = new Finding(mistake, text);
        Finding.Figure figure = figureOf(ruling, puzzle.text(), ruled.answer());
        return JudgedProblem.solvedAtCost(run, cost, Optional.of(finding.showing(figure)));
    }

    private static Finding findingOf(Ruling ruling, String puzzle, String answer) {
        Mistake.Category category = ruling.isWrong() ? Mistake.Category.WRONG_ANSWER : Mistake.Category.UNFINISHED;
        String advice = ruling.hint().isEmpty() ? USUAL_HINT : TerminalText.of(ruling.hint());
        Mistake mistake = new Mistake(category, TerminalText.of(ruling.title()), advice);
        return new Finding(mistake, ruling.detail()).showing(figureOf(ruling, puzzle, answer));
    }

    private static Finding.Figure figureOf(Ruling ruling, String puzzle, String answer) {
        String picture = ruling.picture().isEmpty() ? startOf(answer) : ruling.picture();
        return Finding.Figure.ofReferee(ruling.svg(), picture, startOf(puzzle));
    }

    /** As much of the text as feedback shows. */
    private static String startOf(String text) {
        StringJoiner shown = new StringJoiner("\n");
        for (String line : text.stripTrailing().lines().limit(MOST_LINES_SHOWN).toList()) {
            shown.add(line.length() > LONGEST_LINE_SHOWN ? line.substring(0, LONGEST_LINE_SHOWN) + "…" : line);
        }
        return shown + (text.lines().count() > MOST_LINES_SHOWN ? "\n…" : "");
    }
}
