package sudoku.grader.intake.sources;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import sudoku.grader.grade.Flag;

/** The sources of an upload that may still be graded, with a note of why each of the others was dropped. */
final class Shortlist {
    private static final int MOST_PATHS_NAMED = 5;

    private final List<CandidateSource> kept;
    private final List<String> reasons = new ArrayList<>();
    /** For each source that won a doubtful choice, the paths of those that lost to it. */
    private final Map<CandidateSource, Set<String>> doubtfulLosers = new HashMap<>();

    Shortlist(List<CandidateSource> sources) {
        kept = new ArrayList<>(sources);
    }

    List<CandidateSource> all() {
        return List.copyOf(kept);
    }

    List<CandidateSource> where(Predicate<CandidateSource> test) {
        return kept.stream().filter(test).toList();
    }

    List<CandidateSource> notebooks() {
        return where(CandidateSource::isNotebook);
    }

    List<CandidateSource> javaFiles() {
        return where(source -> !source.isNotebook());
    }

    /** The notebooks and Java files that declare a solver. */
    List<CandidateSource> solvers() {
        return where(CandidateSource::declaresSolver);
    }

    List<CandidateSource> javaSolvers() {
        return where(source -> source.declaresSolver() && !source.isNotebook());
    }

    boolean has(CandidateSource source) {
        return kept.contains(source);
    }

    /** Drops the sources, and tells the student why. */
    void drop(List<CandidateSource> sources, String why) {
        if (sources.isEmpty()) {
            return;
        }
        kept.removeAll(sources);
        List<String> named = sources.stream().limit(MOST_PATHS_NAMED).map(CandidateSource::path).toList();
        int unnamed = sources.size() - named.size();
        String more = unnamed > 0 ? " and " + unnamed + " more" : "";
        reasons.add("Left out " + String.join(", ", named) + more + ": " + why + ".");
    }

    void dropSilently(List<CandidateSource> sources) {
        kept.removeAll(sources);
    }

    /** Notes a choice that the instructor should check, if the winner is graded in the end. */
    void doubt(CandidateSource winner, CandidateSource loser) {
        doubtfulLosers.computeIfAbsent(winner, first -> new LinkedHashSet<>()).add(loser.path());
    }

    ChosenSources toChosenSources() {
        List<String> repairs = new ArrayList<>(reasons);
        repairs.addAll(MisplacedFiles.repairsOf(javaFiles()));
        List<Flag> doubts = new ArrayList<>();
        for (CandidateSource source : kept) {
            if (doubtfulLosers.containsKey(source)) {
                String losers = String.join(", ", doubtfulLosers.get(source));
                doubts.add(Flag.Kind.WHICH_FILE.because("graded " + source.path() + ", not " + losers));
            }
        }
        return new ChosenSources(kept.stream().map(CandidateSource::file).toList(), repairs, doubts);
    }
}
