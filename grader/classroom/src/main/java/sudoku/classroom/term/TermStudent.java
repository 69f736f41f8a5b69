package sudoku.classroom.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sudoku.classroom.record.SavedScore;
import sudoku.grader.grade.Points;
import sudoku.grader.submission.Student;

/**
 * One student's term.
 *
 * @param scores one for each part, in order; absent where its results do not have them
 */
public record TermStudent(List<TermPart> parts, List<Optional<SavedScore>> scores) {
    /** A fall of this many percentage points is a sign of trouble, whatever the total. */
    private static final double SHARP_FALL = 30;
    /** So is handing in nothing for this share of the weight. */
    private static final double MUCH_MISSED = 0.2;

    /** Their id in the first part that has them, and the fullest name that any has. */
    public Student student() {
        List<SavedScore> present = presentScores();
        String longestName = "";
        for (SavedScore score : present) {
            if (score.student().name().length() > longestName.length()) {
                longestName = score.student().name();
            }
        }
        return present.get(0).student().called(longestName);
    }

    /** Their address; empty if no roster has it. */
    public String email() {
        return presentScores().stream().map(SavedScore::email).filter(email -> !email.isEmpty()).findFirst().orElse("");
    }

    /** The weighted mean of their percentages in the parts that count. Missing work counts as 0. */
    public OptionalDouble total() {
        return meanOf(countedParts());
    }

    /** Their percentage in a part, unless that does not count for them. */
    public OptionalDouble percentIn(int part) {
        if (stateIn(part) == SavedScore.State.MISSING) {
            return OptionalDouble.of(0);
        }
        Optional<SavedScore> score = scores.get(part);
        if (score.isPresent() && score.get().counts()) {
            return OptionalDouble.of(score.get().percent());
        }
        return OptionalDouble.empty();
    }

    /** How a part counts for them. Once they are dropped they stay so, until some results have them again. */
    public SavedScore.State stateIn(int part) {
        if (scores.get(part).isPresent()) {
            return scores.get(part).get().state();
        }
        boolean wasDropped = part > 0 && stateIn(part - 1) == SavedScore.State.DROPPED;
        return wasDropped ? SavedScore.State.DROPPED : SavedScore.State.MISSING;
    }

    /** Whether they have left the course. */
    public boolean isDropped() {
        return stateIn(parts.size() - 1) == SavedScore.State.DROPPED;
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
                case SCORED, MISSING -> scores.get(part).map(SavedScore::pending).orElse("not in these results");
            };
            if (!note.isEmpty()) {
                notes.add(parts.get(part).name() + ": " + note);
            }
        }
        return notes;
    }

    /** Whether none of their scores is held, or waiting for a mark. */
    public boolean isFinal() {
        return presentScores().stream().allMatch(SavedScore::isFinal);
    }

    /** Whether their score in a part is neither held nor waiting for a mark. */
    public boolean isFinalIn(int part) {
        return scores.get(part).map(SavedScore::isFinal).orElse(true);
    }

    /** Each sign that they are falling behind. A score that is not final is no sign either way. */
    public List<String> warnings(double lowestFairTotal) {
        if (isDropped()) {
            return List.of();
        }
        List<Integer> finalParts = countedParts().stream().filter(this::isFinalIn).toList();
        List<String> warnings = new ArrayList<>();
        OptionalDouble mean = meanOf(finalParts);
        if (mean.isPresent() && mean.getAsDouble() < lowestFairTotal) {
            warnings.add("has " + Points.text(mean.getAsDouble()) + "% of what has been marked");
        }
        List<Integer> missed = finalParts.stream().filter(part -> stateIn(part) == SavedScore.State.MISSING).toList();
        boolean missedMuch = !missed.isEmpty() && weightOf(missed) >= MUCH_MISSED * weightOf(finalParts);
        int latest = parts.size() - 1;
        if (missed.contains(latest) || missedMuch) {
            List<String> names = missed.stream().map(part -> parts.get(part).name()).toList();
            warnings.add("handed in nothing for " + String.join(", ", names));
        } else if (finalParts.contains(latest)) {
            List<Integer> earlierParts = finalParts.subList(0, finalParts.size() - 1);
            double before = meanOf(earlierParts).orElse(0);
            double now = percentIn(latest).orElseThrow();
            if (before - now >= SHARP_FALL) {
                warnings.add("fell from " + Points.text(before) + "% to " + Points.text(now) + "% in "
                        + parts.get(latest).name());
            }
        }
        return warnings;
    }

    /** The index of each part that counts for them. */
    private List<Integer> countedParts() {
        List<Integer> counted = new ArrayList<>();
        for (int part = 0; part < parts.size(); part++) {
            if (percentIn(part).isPresent()) {
                counted.add(part);
            }
        }
        return counted;
    }

    private OptionalDouble meanOf(List<Integer> some) {
        double weight = weightOf(some);
        double sum = some.stream().mapToDouble(part -> parts.get(part).weight() * percentIn(part).orElseThrow()).sum();
        return weight == 0 ? OptionalDouble.empty() : OptionalDouble.of(Points.rounded(sum / weight));
    }

    private double weightOf(List<Integer> some) {
        return some.stream().mapToDouble(part -> parts.get(part).weight()).sum();
    }

    private List<SavedScore> presentScores() {
        return scores.stream().filter(Optional::isPresent).map(Optional::get).toList();
    }
}
