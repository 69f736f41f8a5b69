package sudoku.grader.intake;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Chooses which of an upload's sources to grade, and notes why any was left out. */
final class Sifter {
    private static final int MOST_PARENTS = 20;
    /** Canvas numbers a file that is handed in again. */
    private static final Pattern RESUBMISSION =
            Pattern.compile("-([1-7]|[0-9a-f]{8}-[0-9a-f-]{27})\\.(java|ipynb|zip)\\b");
    /** The rule among rivals, the best first. Where it leaves a tie, the newest is taken and the instructor told. */
    private static final Comparator<Found> RULE = Comparator.comparing(Found::isBackup)
            .thenComparing(Comparator.comparingInt(Sifter::resubmission).reversed())
            .thenComparing(found -> !found.isNotebook() && !found.isNamedAfterItsClass());

    private final List<Found> kept;
    private final Starter starter;
    private final List<String> repairs = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();

    Sifter(List<Found> found, Starter starter) {
        kept = new ArrayList<>(found);
        this.starter = starter;
        dropIfASolverRemains(each -> each.isTest() && !each.isNotebook(), "a test");
        dropIfASolverRemains(Found::isAmongBuildOutputOrTests, "build output or a test");
        dropUnchangedStarters();
        if (kept.stream().anyMatch(Found::declaresSolver)) {
            drop(each -> each.isNotebook() && !each.declaresSolver(), "no class in it implements Solver");
        }
        chooseBetweenNotebooksAndFiles();
        dropRivals();
        dropUnneeded();
        kept.forEach(this::noteNames);
    }

    List<SourceFile> sources() {
        return kept.stream().map(Found::file).toList();
    }

    List<String> repairs() {
        return repairs;
    }

    List<String> doubts() {
        return doubts;
    }

    /** A notebook's solver may be a lambda or a method, so any notebook may hold the student's own. */
    private void dropUnchangedStarters() {
        for (Predicate<Found> kind : List.<Predicate<Found>>of(Found::isNotebook, Found::declaresSolver)) {
            List<Found> possible = kept.stream().filter(each -> each.declaresSolver() || each.isNotebook()).toList();
            Predicate<Found> unchanged = kind.and(starter::isUntouched);
            if (possible.size() > 1 && !possible.stream().allMatch(unchanged)) {
                drop(unchanged, "the starter, unchanged");
            }
        }
    }

    private void chooseBetweenNotebooksAndFiles() {
        List<Found> rivals = kept.stream().filter(Found::isNotebook).collect(Collectors.toCollection(ArrayList::new));
        if (rivals.isEmpty()) {
            return;
        }
        kept.stream().filter(each -> each.declaresSolver() && !each.isNotebook()).min(RULE).ifPresent(rivals::add);
        Found best = best(rivals);
        drop(each -> each != best && (best.isNotebook() || each.isNotebook()), best.path() + " was graded instead");
    }

    /** Of files that declare the same class, one stays. */
    private void dropRivals() {
        for (Found file : List.copyOf(kept)) {
            List<Found> rivals = kept.stream()
                    .filter(other -> other == file || other.packageName().equals(file.packageName())
                    && !Collections.disjoint(other.types(), file.types())).toList();
            if (kept.contains(file) && rivals.size() > 1) {
                Found best = best(rivals);
                drop(each -> each != best && rivals.contains(each), "another copy, " + best.path() + ", was graded");
            }
        }
    }

    private Found best(List<Found> rivals) {
        Found best = rivals.stream().min(RULE.thenComparing(Comparator.comparingLong(Found::modified).reversed())
                .thenComparing(Found::path)).orElseThrow();
        List<String> tied = rivals.stream()
                .filter(other -> RULE.compare(other, best) == 0 && !other.essence().equals(best.essence()))
                .map(Found::path).toList();
        if (!tied.isEmpty()) {
            doubts.add("toss-up: graded " + best.path() + ", not " + String.join(", ", tied));
        }
        return best;
    }

    /** Last week's homework in the same project may not even compile. */
    private void dropUnneeded() {
        boolean current = kept.stream().anyMatch(each -> each.declaresSolver() && !each.isBackup());
        List<Found> needed = kept.stream().filter(each -> each.declaresSolver() && !(current && each.isBackup()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (needed.isEmpty()) {
            return;
        }
        Set<String> wanted = starter.types();
        for (int next = 0; next < needed.size(); next++) {
            Found user = needed.get(next);
            kept.stream().filter(each -> !needed.contains(each) && (!Collections.disjoint(each.types(), user.words())
                    || !each.isBackup() && (each.words().contains("SolutionCounter") || isSubclass(each, user)
                            || !Collections.disjoint(each.types(), wanted)))).toList().forEach(needed::add);
        }
        drop(each -> !needed.contains(each), "the solver does not use it");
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

    private static int resubmission(Found found) {
        Matcher number = RESUBMISSION.matcher(found.path());
        if (!number.find()) {
            return 0;
        }
        return number.group(1).length() == 1 ? Integer.parseInt(number.group(1)) : 8;
    }
}
