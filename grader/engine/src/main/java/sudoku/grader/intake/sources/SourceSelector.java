package sudoku.grader.intake.sources;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;
import sudoku.grader.grade.Flag;

/** Chooses which of an upload's sources to grade, and notes why any was left out. */
public final class SourceSelector {
    private static final int MOST_PARENTS = 20;

    private final List<CandidateSource> kept;
    private final Starter starter;
    private final List<String> repairs = new ArrayList<>();
    private final List<TossUp> tossUps = new ArrayList<>();

    /** A choice that the instructor should check, if the winner is graded in the end. */
    private record TossUp(CandidateSource winner, CandidateSource loser) { }

    /** Makes the choice. */
    public SourceSelector(List<FoundSource> sources, Starter starter) {
        List<CandidateSource> found = sources.stream().map(starter::candidateOf).toList();
        kept = new ArrayList<>(found);
        this.starter = starter;
        if (!kept.stream().allMatch(starter::isProvided)) {
            kept.removeIf(starter::isProvided);
        }
        dropIfASolverRemains(each -> each.isTest() && !each.isNotebook(), "a test");
        dropIfASolverRemains(CandidateSource::isAmongBuildOutputOrTests, "build output or a test");
        if (starter.isALesson() && kept.stream().anyMatch(CandidateSource::isNotebook)) {
            drop(each -> !each.isNotebook(), "a lesson is graded from its notebook");
        }
        dropUnchangedStarters();
        if (kept.stream().anyMatch(CandidateSource::declaresSolver)) {
            drop(each -> each.isNotebook() && !each.declaresSolver(), starter.whatANotebookLacks());
        }
        // A project has the starter's notebook in it, and a student may well have tried something there.
        if (kept.stream().anyMatch(each -> !each.isNotebook() && each.declaresSolver() && !starter.isUntouched(each))) {
            drop(starter::isNotebookWithoutWork, "its classes are still the starter's");
        }
        dropOtherCopies();
        if (starter.asksForOneClass()) {
            dropEarlierSolvers();
        }
        chooseBetweenNotebooksAndFiles();
        dropUnneeded();
        noteSolversLeftOut(found);
        kept.forEach(this::noteNames);
    }

    /** The sources to grade. */
    public List<SourceFile> sources() {
        return kept.stream().map(CandidateSource::file).toList();
    }

    /** What was left out or taken for something else, for the student. */
    public List<String> repairs() {
        return repairs;
    }

    /** The choices that the instructor should check. */
    public List<Flag> doubts() {
        return kept.stream().flatMap(winner -> {
            List<String> losers = tossUps.stream().filter(tossUp -> tossUp.winner() == winner)
                    .map(tossUp -> tossUp.loser().path()).distinct().toList();
            return losers.isEmpty() ? Stream.empty()
                    : Stream.of(Flag.Kind.WHICH_FILE.because("graded " + winner.path() + ", not "
                            + String.join(", ", losers)));
        }).toList();
    }

    private void dropUnchangedStarters() {
        for (Predicate<CandidateSource> kind
                : List.<Predicate<CandidateSource>>of(CandidateSource::isNotebook, CandidateSource::declaresSolver)) {
            List<CandidateSource> possible = kept.stream().filter(CandidateSource::mayHoldSolver).toList();
            Predicate<CandidateSource> unchanged = kind.and(starter::isUntouched);
            // Where the work is several files, one that is unchanged may be needed by the rest.
            boolean needed = !starter.asksForOneClass() && possible.stream().filter(each -> !each.isNotebook())
                    .anyMatch(each -> kind.test(each) && !starter.isUntouched(each));
            if (possible.size() > 1 && !possible.stream().allMatch(unchanged) && !needed) {
                drop(unchanged, "the starter, unchanged");
            }
        }
    }

    /** Of files that declare the same class, one stays. */
    private void dropOtherCopies() {
        for (CandidateSource file : List.copyOf(kept)) {
            List<CandidateSource> rivals = kept.stream()
                    .filter(other -> other == file || other.packageName().equals(file.packageName())
                    && !Collections.disjoint(other.types(), file.types())).toList();
            if (kept.contains(file) && rivals.size() > 1) {
                CandidateSource best = choose(rivals);
                drop(each -> each != best && rivals.contains(each), "another copy, " + best.path() + ", was graded");
            }
        }
    }

    /** A solver gives way to one that was uploaded later, whatever their classes are called. */
    private void dropEarlierSolvers() {
        List<CandidateSource> solvers = mainSolvers();
        List<CandidateSource> earlier = solvers.stream()
                .filter(each -> solvers.stream().anyMatch(other -> RivalSources.isLater(other, each))).toList();
        drop(earlier::contains, "a later upload was graded instead");
        // Files that are handed in together get numbers too, so the only companion may not be a rival at all.
        if (kept.stream().noneMatch(this::mentionsCompanion)) {
            earlier.stream().filter(this::mentionsCompanion)
                    .forEach(companion -> tossUps.add(new TossUp(RivalSources.best(solvers), companion)));
        }
    }

    private void chooseBetweenNotebooksAndFiles() {
        List<CandidateSource> notebooks = kept.stream().filter(CandidateSource::isNotebook).toList();
        if (!notebooks.isEmpty()) {
            List<CandidateSource> files = mainSolvers();
            CandidateSource best = choose(Stream.concat(notebooks.stream(), starter.asksForOneClass() || files.isEmpty()
                    ? files.stream() : Stream.of(RivalSources.best(files))).toList());
            drop(each -> each != best && (best.isNotebook() || each.isNotebook()), best.path() + " was graded instead");
        }
    }

    /** The Java files with a solver, less those that are only parts of another solver. */
    private List<CandidateSource> mainSolvers() {
        List<CandidateSource> solvers =
                kept.stream().filter(each -> each.declaresSolver() && !each.isNotebook()).toList();
        List<CandidateSource> main = solvers.stream().filter(part -> solvers.stream()
                .noneMatch(user -> user.uses(part) && !RivalSources.isInLaterArchive(part, user))).toList();
        return main.isEmpty() ? solvers : main;
    }

    private boolean mentionsCompanion(CandidateSource source) {
        return source.mentions(starter.contract().companion().type());
    }

    private CandidateSource choose(List<CandidateSource> rivals) {
        CandidateSource best = RivalSources.best(rivals);
        rivals.forEach(rival -> noteIfInDoubt(best, rival));
        return best;
    }

    /** Last week's homework in the same project may not even compile. */
    private void dropUnneeded() {
        List<CandidateSource> solvers = kept.stream().filter(CandidateSource::declaresSolver).toList();
        Predicate<CandidateSource> current =
                each -> !each.isBackup() || solvers.stream().anyMatch(other -> RivalSources.isLater(each, other));
        List<CandidateSource> needed = new ArrayList<>(
                solvers.stream().anyMatch(current) ? solvers.stream().filter(current).toList() : solvers);
        if (needed.isEmpty()) {
            return;
        }
        Set<String> wanted = starter.types();
        for (int next = 0; next < needed.size(); next++) {
            CandidateSource user = needed.get(next);
            kept.stream().filter(each -> !needed.contains(each) && (user.uses(each) || current.test(each)
                    && (mentionsCompanion(each) || isSubclass(each, user)
                            || !Collections.disjoint(each.types(), wanted)))).toList().forEach(needed::add);
        }
        solvers.stream().filter(each -> !needed.contains(each)).forEach(backup -> noteIfInDoubt(needed.get(0), backup));
        drop(each -> !needed.contains(each), "the solver does not use it");
    }

    /** Whatever rule left a solver out, the instructor hears if it came later than those that stay, or if none does. */
    private void noteSolversLeftOut(List<CandidateSource> found) {
        List<CandidateSource> graded = kept.stream().filter(CandidateSource::mayHoldSolver).toList();
        found.stream().filter(each -> each.mayHoldSolver() && !kept.contains(each))
                .filter(each -> graded.stream()
                        .allMatch(other -> RivalSources.isLater(each, other) && each.differsFrom(other)))
                .filter(each -> !starter.isUntouched(each))
                .forEach(each -> tossUps.add(new TossUp((graded.isEmpty() ? kept : graded).get(0), each)));
    }

    private void noteIfInDoubt(CandidateSource winner, CandidateSource loser) {
        if (RivalSources.isInDoubt(winner, loser)) {
            tossUps.add(new TossUp(winner, loser));
        }
    }

    private static boolean isSubclass(CandidateSource file, CandidateSource parent) {
        return parent.types().stream().filter(file.words()::contains).limit(MOST_PARENTS)
                .anyMatch(type -> Pattern.compile("\\b(extends|implements)\\s+"
                + Pattern.quote(type) + "\\b").matcher(file.file().text()).find());
    }

    private void noteNames(CandidateSource file) {
        if (file.isNotebook() || file.types().isEmpty()) {
            return;
        }
        if (!file.isNamedAfterItsClass() || file.path().endsWith(".txt")) {
            repairs.add("Took " + file.path() + " for " + file.types().get(0) + ".java.");
        }
        String folder = file.path().substring(0, file.path().length() - file.file().name().length());
        String expected = file.packageName().isEmpty() ? "" : file.packageName().replace('.', '/') + "/";
        if (!folder.endsWith(expected)) {
            repairs.add("Took " + file.path() + " to be in the folder of its package, " + expected + ".");
        } else if (!folder.equals(expected) && !folder.equals("src/main/java/" + expected)) {
            String wrapping = "Looked inside " + folder.substring(0, folder.length() - expected.length()) + ".";
            if (!repairs.contains(wrapping)) {
                repairs.add(wrapping);
            }
        }
    }

    private void dropIfASolverRemains(Predicate<CandidateSource> unwanted, String why) {
        if (kept.stream().filter(CandidateSource::declaresSolver).anyMatch(unwanted.negate())
                || kept.stream().noneMatch(CandidateSource::declaresSolver) && !kept.stream().allMatch(unwanted)) {
            drop(unwanted, why);
        }
    }

    private void drop(Predicate<CandidateSource> unwanted, String why) {
        List<CandidateSource> dropped = kept.stream().filter(unwanted).toList();
        kept.removeIf(each -> dropped.stream().anyMatch(gone -> gone == each));
        if (!dropped.isEmpty()) {
            repairs.add("Left out "
                    + dropped.stream().limit(5).map(CandidateSource::path).collect(Collectors.joining(", "))
                    + (dropped.size() > 5 ? " and " + (dropped.size() - 5) + " more" : "") + ": " + why + ".");
        }
    }
}
