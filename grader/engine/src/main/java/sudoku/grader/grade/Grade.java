package sudoku.grader.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * What a submission earned, and why.
 *
 * @param toFix the mistakes that were found, the most pressing first
 * @param flags reasons for the instructor to look at the submission
 * @param raceResult its total cost on the leaderboard's puzzles, or else its milliseconds, if it solved them all
 */
public record Grade(MethodSeen method, Scoresheet scoresheet, Findings toFix, GradingNotes notes, List<Flag> flags,
        OptionalLong raceResult) {
    /** The grade of work that is all written answers, before they are marked. */
    public static final Grade NOTHING_TO_RUN = new Grade(MethodSeen.NOT_WATCHED,
            new Scoresheet(List.of(), List.of(), List.of(), List.of()), Findings.of(List.of()), GradingNotes.NONE,
            List.of(), OptionalLong.empty());

    public Grade {
        flags = List.copyOf(flags);
    }

    /** The points earned. Adjustments can take it over the maximum, but not below 0. */
    public double score() {
        return scoresheet.score();
    }

    /** The points that could be earned. A student's own check leaves out those for what is hidden. */
    public double worth() {
        return scoresheet.worth();
    }

    /** How it did on each problem, in the problem set's order. */
    public List<Verdict> verdicts() {
        return scoresheet.verdicts();
    }

    /** What each task earned. */
    public List<TaskResult> tasks() {
        return scoresheet.tasks();
    }

    /** The points for anything but a problem or a task. */
    public List<Credit> credits() {
        return scoresheet.credits();
    }

    /** Whether each test passed. */
    public List<TestResult> tests() {
        return scoresheet.tests();
    }

    /** What the student is told to fix, the most pressing first. */
    public List<Finding> findings() {
        return toFix.forStudent();
    }

    /** What happened on each hidden puzzle and test that it failed, for the staff alone. */
    public List<Finding> hiddenFindings() {
        return toFix.forStaff();
    }

    /** Sentences for the student, on what was graded. */
    public List<String> remarks() {
        return notes.remarks();
    }

    /** What the compiler left out. */
    public List<String> repairs() {
        return notes.repairs();
    }

    /** Whether there was a program to run. */
    public boolean ran() {
        return method.ran();
    }

    /**
     * The numbers, from 1, of the problems that earn all their points; or with no puzzles, of the tasks that passed.
     */
    public List<Integer> solvedProblems() {
        List<Boolean> solved = verdicts().stream().map(Verdict::isFull).toList();
        if (solved.isEmpty()) {
            solved = tasks().stream().map(TaskResult::passed).toList();
        }
        List<Integer> numbers = new ArrayList<>();
        for (int index = 0; index < solved.size(); index++) {
            if (solved.get(index)) {
                numbers.add(index + 1);
            }
        }
        return numbers;
    }

    /** The sum of its answers' costs, if every problem has one. */
    public OptionalLong totalCost() {
        if (verdicts().stream().anyMatch(verdict -> verdict.cost().isEmpty())) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(verdicts().stream().mapToLong(verdict -> verdict.cost().get().value()).sum());
    }

    /** The compulsory puzzles that do not count as solved. */
    public List<String> compulsoryMissed() {
        return verdicts().stream().filter(verdict -> verdict.compulsory() && !verdict.credited()).map(Verdict::puzzle)
                .toList();
    }

    /** The names of the puzzles, tests, methods and budgets on which it loses points. Style is not among them. */
    public List<String> shortfalls() {
        List<String> names = new ArrayList<>();
        names.addAll(verdicts().stream().filter(verdict -> !verdict.isFull()).map(Verdict::puzzle).toList());
        names.addAll(tests().stream().filter(test -> !test.passed()).map(TestResult::name).toList());
        for (Credit credit : credits()) {
            boolean isForWorkOrMethod =
                    credit.reason() == Credit.Reason.WORK || credit.reason() == Credit.Reason.METHOD;
            if (isForWorkOrMethod && !credit.isFull()) {
                names.add(credit.name());
            }
        }
        return names;
    }

    /** The points that the code lost. Marks by hand, lateness and adjustments are not among them. */
    public double pointsLost() {
        Grade ofTheCode = keeping(Credit::isTheGraders);
        return Points.rounded(ofTheCode.worth() - ofTheCode.score());
    }

    /** Whether lateness has cost it any points. */
    public boolean hasLatePenalty() {
        return credits().stream().anyMatch(credit -> credit.reason() == Credit.Reason.LATENESS && credit.points() < 0);
    }

    /** This grade with more credits. */
    public Grade with(List<Credit> more) {
        List<Credit> all = new ArrayList<>(credits());
        all.addAll(more);
        return withCredits(all);
    }

    /** This grade with one more sentence for the student. */
    public Grade remarking(String sentence) {
        List<String> all = new ArrayList<>(remarks());
        all.add(sentence);
        return new Grade(method, scoresheet, toFix, new GradingNotes(all, repairs()), flags, raceResult);
    }

    /** This grade with only some of its credits. */
    public Grade keeping(Predicate<Credit> isKept) {
        return withCredits(credits().stream().filter(isKept).toList());
    }

    /** This grade with more flags. One on how points may have been lost is left out if none were. */
    public Grade flagged(List<Flag> more) {
        List<Flag> all = new ArrayList<>(flags);
        for (Flag flag : more) {
            if (!flag.kind().isAboutLostPoints() || pointsLost() > 0) {
                all.add(flag);
            }
        }
        return new Grade(method, scoresheet, toFix, notes, all, raceResult);
    }

    private Grade withCredits(List<Credit> credits) {
        Scoresheet changed = new Scoresheet(verdicts(), tasks(), credits, tests());
        return new Grade(method, changed, toFix, notes, flags, raceResult);
    }
}
