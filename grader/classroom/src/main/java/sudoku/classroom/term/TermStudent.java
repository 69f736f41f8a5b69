package sudoku.classroom.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.classroom.record.Standing;
import sudoku.grader.grade.Points;
import sudoku.grader.submission.Student;

/**
 * One student's term.
 *
 * @param scores one for each part, in order; absent where its results do not have them
 */
public record TermStudent(List<TermPart> parts, List<Optional<Standing>> scores) {
    /** A fall of this many percentage points is a sign of trouble, whatever the total. */
    private static final double SHARP_FALL = 30;
    /** So is handing in nothing for this share of the weight. */
    private static final double MUCH_MISSED = 0.2;

    /** Their id in the first part that has them, and the fullest name that any has. */
    public Student student() {
        String name = present().map(score -> score.student().name()).max(Comparator.comparingInt(String::length))
                .orElseThrow();
        return present().findFirst().orElseThrow().student().called(name);
    }

    /** Their address; empty if no roster has it. */
    public String email() {
        return present().map(Standing::email).filter(email -> !email.isEmpty()).findFirst().orElse("");
    }

    /** The weighted mean of their percentages in the parts that count. Missing work counts as 0. */
    public OptionalDouble total() {
        return meanOf(counted());
    }

    /** Their percentage in a part, unless that does not count for them. */
    public OptionalDouble percentIn(int part) {
        if (stateIn(part) == Standing.State.MISSING) {
            return OptionalDouble.of(0);
        }
        return scores.get(part).stream().filter(Standing::counts).mapToDouble(Standing::percent).findAny();
    }

    /** How a part counts for them. Once they are dropped they stay so, until some results have them again. */
    public Standing.State stateIn(int part) {
        if (scores.get(part).isPresent()) {
            return scores.get(part).get().state();
        }
        boolean wasDropped = part > 0 && stateIn(part - 1) == Standing.State.DROPPED;
        return wasDropped ? Standing.State.DROPPED : Standing.State.MISSING;
    }

    /** Whether they have left the course. */
    public boolean isDropped() {
        return stateIn(parts.size() - 1) == Standing.State.DROPPED;
    }

    /** Why the total may yet change, and what in it is not the grader's score. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (int part = 0; part < parts.size(); part++) {
            String note = switch (stateIn(part)) {
                case EXCUSED -> "excused";
                case NOT_ASSIGNED -> "not assigned";
                case DROPPED -> "dropped";
                case GRADED_ON_THE_SITE -> "given by hand on the site";
                case SCORED, MISSING -> scores.get(part).map(Standing::pending).orElse("not in these results");
            };
            if (!note.isEmpty()) {
                notes.add(parts.get(part).name() + ": " + note);
            }
        }
        return notes;
    }

    /** Whether none of their scores is held, or waiting for a mark. */
    public boolean isFinal() {
        return present().allMatch(score -> score.pending().isEmpty());
    }

    /** Each sign that they are falling behind. A score that is not final is no sign either way. */
    public List<String> warnings(double lowestFairTotal) {
        if (isDropped()) {
            return List.of();
        }
        List<Integer> settled = counted().stream()
                .filter(part -> scores.get(part).map(Standing::pending).orElse("").isEmpty()).toList();
        List<String> warnings = new ArrayList<>();
        OptionalDouble mean = meanOf(settled);
        if (mean.isPresent() && mean.getAsDouble() < lowestFairTotal) {
            warnings.add("has " + Points.text(mean.getAsDouble()) + "% of what has been marked");
        }
        List<Integer> missed = settled.stream().filter(part -> stateIn(part) == Standing.State.MISSING).toList();
        int latest = parts.size() - 1;
        if (missed.contains(latest) || !missed.isEmpty() && weightOf(missed) >= MUCH_MISSED * weightOf(settled)) {
            warnings.add("handed in nothing for "
                    + missed.stream().map(part -> parts.get(part).name()).collect(Collectors.joining(", ")));
        } else if (settled.contains(latest)) {
            double before = meanOf(settled.subList(0, settled.size() - 1)).orElse(0);
            double now = percentIn(latest).orElseThrow();
            if (before - now >= SHARP_FALL) {
                warnings.add("fell from " + Points.text(before) + "% to " + Points.text(now) + "% in "
                        + parts.get(latest).name());
            }
        }
        return warnings;
    }

    private List<Integer> counted() {
        return IntStream.range(0, parts.size()).filter(part -> percentIn(part).isPresent()).boxed().toList();
    }

    private OptionalDouble meanOf(List<Integer> some) {
        double weight = weightOf(some);
        double sum = some.stream().mapToDouble(part -> parts.get(part).weight() * percentIn(part).orElseThrow()).sum();
        return weight == 0 ? OptionalDouble.empty() : OptionalDouble.of(Points.rounded(sum / weight));
    }

    private double weightOf(List<Integer> some) {
        return some.stream().mapToDouble(part -> parts.get(part).weight()).sum();
    }

    private Stream<Standing> present() {
        return scores.stream().flatMap(Optional::stream);
    }
}
