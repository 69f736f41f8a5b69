package sudoku.grader.intake;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses which of an upload's sources to grade, and notes why any was left out. */
final class Sifter {
    private static final int MOST_PARENTS = 20;

    private final List<Found> kept;
    private final Starter starter;
    private final List<String> repairs = new ArrayList<>();
    private final List<TossUp> tossUps = new ArrayList<>();

    /** A choice that the instructor should check, if the winner is graded in the end. */
    private record TossUp(Found winner, Found loser) { }

    Sifter(List<Found> found, Starter starter) {
        kept = new ArrayList<>(found);
        this.starter = starter;
        dropIfASolverRemains(each -> each.isTest() && !each.isNotebook(), "a test");
        dropIfASolverRemains(Found::isAmongBuildOutputOrTests, "build output or a test");
        dropUnchangedStarters();
        if (kept.stream().anyMatch(Found::declaresSolver)) {
            drop(each -> each.isNotebook() && !each.declaresSolver(), "no class in it implements Solver");
        }
        dropOtherCopies();
        dropEarlierSolvers();
        chooseBetweenNotebooksAndFiles();
        dropUnneeded();
        noteSolversWithoutAClaim();
        noteSolversLeftOut(found);
        kept.forEach(this::noteNames);
    }

    /** When the newest of the chosen sources was last changed, in milliseconds; 0 if there is none. */
    long modified() {
        return kept.stream().mapToLong(Found::modified).max().orElse(0);
    }

    List<SourceFile> sources() {
        return kept.stream().map(Found::file).toList();
    }

    List<String> repairs() {
        return repairs;
    }

    List<String> doubts() {
        return kept.stream().flatMap(winner -> {
            List<String> losers = tossUps.stream().filter(tossUp -> tossUp.winner() == winner)
                    .map(tossUp -> tossUp.loser().path()).distinct().toList();
            return losers.isEmpty() ? Stream.empty()
                    : Stream.of("toss-up: graded " + winner.path() + ", not " + String.join(", ", losers));
        }).toList();
    }

    private void dropUnchangedStarters() {
        for (Predicate<Found> kind : List.<Predicate<Found>>of(Found::isNotebook, Found::declaresSolver)) {
            List<Found> possible = kept.stream().filter(Found::mayHoldSolver).toList();
            Predicate<Found> unchanged = kind.and(starter::isUntouched);
            if (possible.size() > 1 && !possible.stream().allMatch(unchanged)) {
                drop(unchanged, "the starter, unchanged");
            }
        }
    }

    /** Of files that declare the same class, one stays. */
    private void dropOtherCopies() {
        for (Found file : List.copyOf(kept)) {
            List<Found> rivals = kept.stream()
                    .filter(other -> other == file || other.packageName().equals(file.packageName())
                    && !Collections.disjoint(other.types(), file.types())).toList();
            if (kept.contains(file) && rivals.size() > 1) {
                Found best = choose(rivals);
                drop(each -> each != best && rivals.contains(each), "another copy, " + best.path() + ", was graded");
            }
        }
    }

    /** A solver gives way to one that was uploaded later, whatever their classes are called. */
    private void dropEarlierSolvers() {
        List<Found> solvers = mainSolvers();
        List<Found> earlier = solvers.stream()
                .filter(each -> solvers.stream().anyMatch(other -> Rivals.isLater(other, each))).toList();
        drop(earlier::contains, "a later upload was graded instead");
        // Files that are handed in together get numbers too, so the only counter may not be a rival at all.
        if (kept.stream().noneMatch(Found::mentionsCounter)) {
            earlier.stream().filter(Found::mentionsCounter)
                    .forEach(counter -> tossUps.add(new TossUp(Rivals.best(solvers), counter)));
        }
    }

    private void chooseBetweenNotebooksAndFiles() {
        List<Found> notebooks = kept.stream().filter(Found::isNotebook).toList();
        if (!notebooks.isEmpty()) {
            Found best = choose(Stream.concat(notebooks.stream(), mainSolvers().stream()).toList());
            drop(each -> each != best && (best.isNotebook() || each.isNotebook()), best.path() + " was graded instead");
        }
    }

    /** The Java files with a solver, less those that are only parts of another solver. */
    private List<Found> mainSolvers() {
        List<Found> solvers = kept.stream().filter(each -> each.declaresSolver() && !each.isNotebook()).toList();
        List<Found> main = solvers.stream().filter(part -> solvers.stream()
                .noneMatch(user -> user.uses(part) && !Rivals.isInLaterArchive(part, user))).toList();
        return main.isEmpty() ? solvers : main;
    }

    private Found choose(List<Found> rivals) {
        Found best = Rivals.best(rivals);
        rivals.forEach(rival -> noteIfInDoubt(best, rival));
        return best;
    }

    /** Last week's homework in the same project may not even compile. */
    private void dropUnneeded() {
        List<Found> solvers = kept.stream().filter(Found::declaresSolver).toList();
        Predicate<Found> current =
                each -> !each.isBackup() || solvers.stream().anyMatch(other -> Rivals.isLater(each, other));
        List<Found> needed = new ArrayList<>(
                solvers.stream().anyMatch(current) ? solvers.stream().filter(current).toList() : solvers);
        if (needed.isEmpty()) {
            return;
        }
        Set<String> wanted = starter.types();
        for (int next = 0; next < needed.size(); next++) {
            Found user = needed.get(next);
            kept.stream().filter(each -> !needed.contains(each) && (user.uses(each) || current.test(each)
                    && (each.mentionsCounter() || isSubclass(each, user)
                            || !Collections.disjoint(each.types(), wanted)))).toList().forEach(needed::add);
        }
        solvers.stream().filter(each -> !needed.contains(each)).forEach(backup -> noteIfInDoubt(needed.get(0), backup));
        drop(each -> !needed.contains(each), "the solver does not use it");
    }

    /** The compiler's stage flags a tie between solvers, but takes one with a claim over one without. */
    private void noteSolversWithoutAClaim() {
        Map<Boolean, List<Found>> byClaim =
                mainSolvers().stream().collect(Collectors.partitioningBy(each -> each.words().contains("Uses")));
        byClaim.get(true).stream().findFirst()
                .ifPresent(claiming -> byClaim.get(false).forEach(other -> noteIfInDoubt(claiming, other)));
    }

    /** Whatever rule left a solver out, the instructor hears if it came later than those that stay, or if none does. */
    private void noteSolversLeftOut(List<Found> found) {
        List<Found> graded = kept.stream().filter(Found::mayHoldSolver).toList();
        found.stream().filter(each -> each.mayHoldSolver() && !kept.contains(each))
                .filter(each -> graded.stream()
                        .allMatch(other -> Rivals.isLater(each, other) && each.differsFrom(other)))
                .filter(each -> !starter.isUntouched(each))
                .forEach(each -> tossUps.add(new TossUp((graded.isEmpty() ? kept : graded).get(0), each)));
    }

    private void noteIfInDoubt(Found winner, Found loser) {
        if (Rivals.isInDoubt(winner, loser)) {
            tossUps.add(new TossUp(winner, loser));
        }
    }

    private static boolean isSubclass(Found file, Found parent) {
        return parent.types().stream().filter(file.words()::contains).limit(MOST_PARENTS)
                .anyMatch(type -> Pattern.compile("\\b(extends|implements)\\s+"
                + Pattern.quote(type) + "\\b").matcher(file.file().text()).find());
    }

    private void noteNames(Found file) {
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

    private void dropIfASolverRemains(Predicate<Found> unwanted, String why) {
        if (kept.stream().filter(Found::declaresSolver).anyMatch(unwanted.negate())
                || kept.stream().noneMatch(Found::declaresSolver) && !kept.stream().allMatch(unwanted)) {
            drop(unwanted, why);
        }
    }

    private void drop(Predicate<Found> unwanted, String why) {
        List<Found> dropped = kept.stream().filter(unwanted).toList();
        kept.removeIf(each -> dropped.stream().anyMatch(gone -> gone == each));
        if (!dropped.isEmpty()) {
            repairs.add("Left out " + dropped.stream().limit(5).map(Found::path).collect(Collectors.joining(", "))
                    + (dropped.size() > 5 ? " and " + (dropped.size() - 5) + " more" : "") + ": " + why + ".");
        }
    }
}
