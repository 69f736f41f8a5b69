package sudoku.grader.intake.sources;

import java.util.ArrayList;
import java.util.List;

/** Chooses which of an upload's sources to grade. It starts with them all, and each rule in turn drops some. */
public final class SourceSelector {
    private final Starter starter;
    private final List<CandidateSource> found;
    private final Shortlist kept;

    private SourceSelector(List<CandidateSource> found, Starter starter) {
        this.starter = starter;
        this.found = found;
        this.kept = new Shortlist(found);
    }

    /** Chooses among the sources that were found in one upload. */
    public static ChosenSources select(List<FoundSource> sources, Starter starter) {
        List<CandidateSource> candidates = sources.stream().map(starter::candidateOf).toList();
        return new SourceSelector(candidates, starter).applyRules();
    }

    /** The order matters, since each rule sees only what the earlier ones kept. */
    private ChosenSources applyRules() {
        dropProvidedFiles();
        dropTestsAndBuildOutput();
        dropJavaFilesBesideALesson();
        dropUnchangedStarters();
        dropNotebooksWithoutASolver();
        dropNotebooksWithoutWork();
        dropOtherCopiesOfEachClass();
        dropSolversOfEarlierUploads();
        chooseBetweenNotebooksAndJavaFiles();
        dropWhatNoSolverUses();
        doubtLaterSolversThatWereDropped();
        return kept.toChosenSources();
    }

    /** The compiler has these already. They stay if nothing else was handed in. */
    private void dropProvidedFiles() {
        if (!kept.all().stream().allMatch(starter::isProvided)) {
            kept.dropSilently(kept.where(starter::isProvided));
        }
    }

    private void dropTestsAndBuildOutput() {
        dropIfWorkRemains(kept.where(CandidateSource::isTestFile), "a test");
        dropIfWorkRemains(kept.where(CandidateSource::isAmongBuildOutputOrTests), "build output or a test");
    }

    /** A solver must remain; or, if the upload has none, any source. */
    private void dropIfWorkRemains(List<CandidateSource> unwanted, String why) {
        List<CandidateSource> work = kept.solvers().isEmpty() ? kept.all() : kept.solvers();
        if (!unwanted.containsAll(work)) {
            kept.drop(unwanted, why);
        }
    }

    private void dropJavaFilesBesideALesson() {
        if (starter.isALesson() && !kept.notebooks().isEmpty()) {
            kept.drop(kept.javaFiles(), "a lesson is graded from its notebook");
        }
    }

    private void dropUnchangedStarters() {
        dropUnchangedAmong(kept.notebooks());
        // Where the work is several files, one that is unchanged may be needed by those that were changed.
        if (starter.asksForOneClass() || !hasChangedJavaSolver()) {
            dropUnchangedAmong(kept.solvers());
        }
    }

    /** They stay if nothing else could have the solver. */
    private void dropUnchangedAmong(List<CandidateSource> sources) {
        List<CandidateSource> unchanged = sources.stream().filter(starter::isUnchanged).toList();
        if (!unchanged.containsAll(kept.where(CandidateSource::mayHoldSolver))) {
            kept.drop(unchanged, "the starter, unchanged");
        }
    }

    private void dropNotebooksWithoutASolver() {
        if (!kept.solvers().isEmpty()) {
            kept.drop(kept.where(each -> each.isNotebook() && !each.declaresSolver()), starter.whatANotebookLacks());
        }
    }

    /** A project has the starter's notebook in it, and a student may well have tried something there. */
    private void dropNotebooksWithoutWork() {
        if (hasChangedJavaSolver()) {
            kept.drop(kept.where(starter::isNotebookWithoutWork), "its classes are still the starter's");
        }
    }

    private boolean hasChangedJavaSolver() {
        return !kept.javaSolvers().stream().allMatch(starter::isUnchanged);
    }

    /** Of files that declare the same class, one stays. */
    private void dropOtherCopiesOfEachClass() {
        for (CandidateSource file : kept.all()) {
            List<CandidateSource> copies = kept.where(file::sharesAClassWith);
            if (kept.has(file) && copies.size() > 1) {
                CandidateSource best = chooseAmong(copies);
                kept.drop(allBut(best, copies), "another copy, " + best.path() + ", was graded");
            }
        }
    }

    /** A solver gives way to one that was uploaded later, whatever their classes are called. */
    private void dropSolversOfEarlierUploads() {
        if (!starter.asksForOneClass()) {
            return;
        }
        List<CandidateSource> solvers = mainSolvers();
        List<CandidateSource> earlier = solvers.stream().filter(each -> UploadOrder.anyIsLater(solvers, each)).toList();
        kept.drop(earlier, "a later upload was graded instead");

        // Files that are handed in together get numbers too. So if a dropped file was the only one with the second
        // interface that the assignment calls, it may have been meant to go with the solver, and not to be replaced.
        if (kept.where(starter::mentionsCompanion).isEmpty()) {
            for (CandidateSource dropped : earlier) {
                if (starter.mentionsCompanion(dropped)) {
                    kept.doubt(RivalSources.best(solvers), dropped);
                }
            }
        }
    }

    /** Either one notebook is graded, or the Java files are. */
    private void chooseBetweenNotebooksAndJavaFiles() {
        List<CandidateSource> notebooks = kept.notebooks();
        if (notebooks.isEmpty()) {
            return;
        }
        List<CandidateSource> rivals = new ArrayList<>(notebooks);
        List<CandidateSource> solvers = mainSolvers();
        if (starter.asksForOneClass()) {
            rivals.addAll(solvers);
        } else if (!solvers.isEmpty()) {
            // The files are one piece of work, so one of them stands for all.
            rivals.add(RivalSources.best(solvers));
        }
        CandidateSource best = chooseAmong(rivals);
        List<CandidateSource> losers = best.isNotebook() ? allBut(best, kept.all()) : notebooks;
        kept.drop(losers, best.path() + " was graded instead");
    }

    /** Last week's homework in the same project may not even compile. */
    private void dropWhatNoSolverUses() {
        List<CandidateSource> solvers = kept.solvers();
        if (solvers.isEmpty()) {
            return;
        }
        List<CandidateSource> needed = new NeededSources(kept.all(), solvers, starter).find();
        for (CandidateSource solver : solvers) {
            if (!needed.contains(solver)) {
                doubtIfUnclear(needed.get(0), solver);
            }
        }
        kept.drop(kept.where(each -> !needed.contains(each)), "the solver does not use it");
    }

    /** Whatever rule dropped a solver, the instructor hears if it came later than those that stay, or if none stays. */
    private void doubtLaterSolversThatWereDropped() {
        List<CandidateSource> graded = kept.where(CandidateSource::mayHoldSolver);
        for (CandidateSource source : found) {
            boolean isDroppedSolver = source.mayHoldSolver() && !kept.has(source);
            if (isDroppedSolver && isNewWorkBeside(graded, source)) {
                CandidateSource winner = graded.isEmpty() ? kept.all().get(0) : graded.get(0);
                kept.doubt(winner, source);
            }
        }
    }

    private boolean isNewWorkBeside(List<CandidateSource> graded, CandidateSource source) {
        return graded.stream().allMatch(other -> UploadOrder.isLater(source, other) && source.differsFrom(other))
                && !starter.isUnchanged(source);
    }

    /** The Java files with a solver, less those that are only parts of another solver. */
    private List<CandidateSource> mainSolvers() {
        List<CandidateSource> solvers = kept.javaSolvers();
        List<CandidateSource> main = solvers.stream().filter(each -> !isPartOfAny(solvers, each)).toList();
        return main.isEmpty() ? solvers : main;
    }

    private static boolean isPartOfAny(List<CandidateSource> solvers, CandidateSource part) {
        return solvers.stream().anyMatch(solver -> solver.uses(part) && !UploadOrder.isInLaterArchive(part, solver));
    }

    private CandidateSource chooseAmong(List<CandidateSource> rivals) {
        CandidateSource best = RivalSources.best(rivals);
        for (CandidateSource rival : rivals) {
            doubtIfUnclear(best, rival);
        }
        return best;
    }

    private void doubtIfUnclear(CandidateSource winner, CandidateSource loser) {
        if (RivalSources.mayHaveMeantTheLoser(winner, loser)) {
            kept.doubt(winner, loser);
        }
    }

    private static List<CandidateSource> allBut(CandidateSource winner, List<CandidateSource> sources) {
        return sources.stream().filter(source -> source != winner).toList();
    }
}
