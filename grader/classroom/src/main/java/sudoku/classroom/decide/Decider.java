package sudoku.classroom.decide;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import sudoku.classroom.record.StudentRecord;
import sudoku.grader.grade.Flag;
import sudoku.grader.results.StudentResult;

/** Decides a class's scores. Each is final, or is held with a reason. */
public final class Decider {
    /** The text of a flag of these kinds names one event, so that another such event holds the score anew. */
    private static final Set<Flag.Kind> ACCEPTED_ONE_BY_ONE =
            Set.of(Flag.Kind.WHICH_UPLOAD, Flag.Kind.OUTDATED_ENTRY, Flag.Kind.SITE_GRADE);

    private Decider() {
    }

    /** The decision on a class whose code has been graded. */
    public static Decision decide(ClassFacts facts, List<GradedWork> works) {
        Totals totals = new Totals(facts);
        OwnerCheck owners = new OwnerCheck(facts, works);
        boolean mayBeOtherWork = mostCannotBeRun(works);
        List<GradedWork> totalled = new ArrayList<>();
        for (GradedWork work : works) {
            StudentResult result = totals.resultOf(work).flagged(owners.flagsOn(work.record()));
            if (mayBeOtherWork && cannotBeRun(work)) {
                result = result.flagged(List.of(Flag.Kind.NOT_RUN.because("nor can most of the class's work. If it is"
                        + " for another assignment, take this run back with --undo")));
            }
            totalled.add(new GradedWork(work.record(), result));
        }
        if (facts.gradebook().isPresent()) {
            return new Posting(facts, totalled).decide();
        }
        List<StudentResult> results = totalled.stream().map(work -> withHolds(work.result(), work.record())).toList();
        return new Decision(results, new TreeMap<>(), Set.of(), List.of());
    }

    private static boolean mostCannotBeRun(List<GradedWork> works) {
        List<GradedWork> handedIn = works.stream().filter(work -> work.record().upload().isPresent()).toList();
        return Majority.isMostOf(handedIn.stream().filter(Decider::cannotBeRun).count(), handedIn.size());
    }

    private static boolean cannotBeRun(GradedWork work) {
        return work.record().upload().isPresent() && !work.result().grade().ran();
    }

    /** The result, held by each flag that holds and that has not been accepted. No flag holds what does not count. */
    static StudentResult withHolds(StudentResult result, StudentRecord record) {
        List<Flag> holds = new ArrayList<>();
        for (Flag flag : result.grade().flags()) {
            if (flag.holds() && result.scoreCounts() && !isAccepted(flag, record)) {
                holds.add(flag);
            }
        }
        return result.with(result.standing().heldBy(holds));
    }

    static boolean isAccepted(Flag flag, StudentRecord record) {
        if (ACCEPTED_ONE_BY_ONE.contains(flag.kind())) {
            return record.accepted().contains(flag);
        }
        return record.accepted().stream().anyMatch(accepted -> accepted.kind() == flag.kind());
    }
}
