package sudoku.classroom.decide;

import java.util.ArrayList;
import java.util.List;
import sudoku.classroom.record.StudentRecord;
import sudoku.grader.grade.Flag;
import sudoku.grader.results.StudentResult;

/** Decides a class's scores. Each is final, or is held with a reason. */
public final class Decider {
    private static final Flag MOST_CANNOT_BE_RUN = Flag.Kind.NOT_RUN.because(
            "nor can most of the class's work. If it is for another assignment, take this run back with --undo");

    private Decider() {
    }

    /** The decision on a class whose code has been graded. */
    public static Decision decide(ClassFacts facts, List<GradedWork> works) {
        Totals totals = new Totals(facts);
        OwnerCheck owners = new OwnerCheck(facts, works);
        boolean mostCannotBeRun = mostCannotBeRun(works);
        List<GradedWork> totalled = new ArrayList<>();
        for (GradedWork work : works) {
            StudentResult result = totals.resultOf(work).flagged(owners.flagsOn(work.record()));
            if (mostCannotBeRun && cannotBeRun(work)) {
                result = result.flagged(List.of(MOST_CANNOT_BE_RUN));
            }
            totalled.add(new GradedWork(work.record(), result));
        }
        if (facts.gradebook().isPresent()) {
            return new GradebookUpdate(facts, totalled).decide();
        }
        List<StudentResult> results = totalled.stream().map(work -> withHolds(work.result(), work.record())).toList();
        return Decision.withNothingForTheSite(results);
    }

    /** The result, held by each flag that holds and has not been accepted. A score that does not count is not held. */
    static StudentResult withHolds(StudentResult result, StudentRecord record) {
        List<Flag> holds = new ArrayList<>();
        for (Flag flag : result.grade().flags()) {
            if (flag.holds() && result.scoreCounts() && !record.hasAccepted(flag)) {
                holds.add(flag);
            }
        }
        return result.with(result.standing().heldBy(holds));
    }

    private static boolean mostCannotBeRun(List<GradedWork> works) {
        List<GradedWork> handedIn = works.stream().filter(work -> work.record().upload().isPresent()).toList();
        long notRun = handedIn.stream().filter(Decider::cannotBeRun).count();
        return Majority.isMostOf(notRun, handedIn.size());
    }

    private static boolean cannotBeRun(GradedWork work) {
        return work.record().upload().isPresent() && !work.result().grade().ran();
    }
}
