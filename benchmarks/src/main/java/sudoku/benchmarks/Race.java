package sudoku.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Contestants that take turns, so that a noisy machine treats them alike. Each is compared with the first. */
final class Race {
    private record Contestant(String name, Callable<Double> measurement, List<Double> results) {
        double median() {
            List<Double> sorted = results.stream().sorted().toList();
            return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
        }
    }

    private final List<Contestant> contestants = new ArrayList<>();

    Race enter(String name, Callable<Double> measurement) {
        contestants.add(new Contestant(name, measurement, new ArrayList<>()));
        return this;
    }

    /** Runs the rounds. Returns a line for each contestant: its median, its range, and the first one's over its own. */
    String run(int rounds, String unit) throws Exception {
        for (int round = 0; round < rounds; round++) {
            for (Contestant contestant : contestants) {
                contestant.results().add(contestant.measurement().call());
            }
        }
        return contestants.stream().map(contestant -> line(contestant, unit)).collect(Collectors.joining("\n"));
    }

    private String line(Contestant contestant, String unit) {
        Contestant first = contestants.get(0);
        List<Double> sorted = contestant.results().stream().sorted().toList();
        String figures = String.format(Locale.ROOT, "  %-18s %,10.1f %s (%,.1f to %,.1f)", contestant.name(),
                contestant.median(), unit, sorted.get(0), sorted.get(sorted.size() - 1));
        return contestant == first ? figures : String.format(Locale.ROOT, "%s; %s: %,.2f times this", figures,
                first.name(), first.median() / contestant.median());
    }
}
