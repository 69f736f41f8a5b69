package sudoku.grader.intake.sources;

import java.util.ArrayList;
import java.util.List;

/** Finds the sources that an upload's solvers need, directly or through one another. */
final class NeededSources {
    private final List<CandidateSource> sources;
    private final List<CandidateSource> solvers;
    private final Starter starter;

    /** The solvers are those among the sources, and there must be at least one. */
    NeededSources(List<CandidateSource> sources, List<CandidateSource> solvers, Starter starter) {
        this.sources = sources;
        this.solvers = solvers;
        this.starter = starter;
    }

    /** The solvers that count, and after them all that they need. */
    List<CandidateSource> find() {
        List<CandidateSource> currentSolvers = solvers.stream().filter(this::isCurrent).toList();
        List<CandidateSource> needed = new ArrayList<>(currentSolvers.isEmpty() ? solvers : currentSolvers);
        // The list grows as it is walked, until nothing in it needs anything more.
        for (int next = 0; next < needed.size(); next++) {
            CandidateSource user = needed.get(next);
            for (CandidateSource source : sources) {
                if (!needed.contains(source) && isNeededBy(user, source)) {
                    needed.add(source);
                }
            }
        }
        return needed;
    }

    private boolean isNeededBy(CandidateSource user, CandidateSource source) {
        if (user.uses(source)) {
            return true;
        }
        // The grader or its tests may call these, although the solver never names them.
        return isCurrent(source)
                && (starter.mentionsCompanion(source) || source.extendsATypeOf(user) || starter.hasAClassOf(source));
    }

    /** A file whose name says that it is a backup is current all the same if it was uploaded after a solver. */
    private boolean isCurrent(CandidateSource source) {
        return !source.isBackup() || solvers.stream().anyMatch(solver -> UploadOrder.isLater(source, solver));
    }
}
