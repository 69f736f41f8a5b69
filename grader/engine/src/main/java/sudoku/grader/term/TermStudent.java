package sudoku.grader.term;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.grade.Points;
import sudoku.grader.gradebook.SavedScore;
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
        return new Student(present().findFirst().orElseThrow().student().id(), present()
                .map(score -> score.student().name()).max(Comparator.comparingInt(String::length)).orElseThrow(),
                Student.Status.HANDED_IN);
    }

    /** Their address; empty if no roster has it. */
    public String email() {
        return present().map(SavedScore::email).filter(email -> !email.isEmpty()).findFirst().orElse("");
    }

    /** The weighted mean of their percentages. Missing work counts as 0, and excused work does not count. */
    public OptionalDouble total() {
        return meanOf(counted().boxed().toList());
    }

    /** Why the total may yet change, and what in it is not the grader's score. */
    public List<String> notes() {
        return IntStream.range(0, parts.size()).boxed().flatMap(index -> Stream.of(scores.get(index)
                .map(score -> score.isExcused() ? "excused"
                        : score.isFromTheSite() ? "given by hand on the site" : score.pending())
                .orElse("not in these results")).filter(note -> !note.isEmpty())
                .map(note -> parts.get(index).name() + ": " + note)).toList();
    }

    /** Whether none of their scores is waiting for anything. */
    public boolean isFinal() {
        return present().allMatch(score -> score.pending().isEmpty());
    }

    /** Each sign that they are falling behind. Work that is waiting for a mark is no sign either way. */
    public List<String> warnings(double lowestFairTotal) {
        List<Integer> settled = counted().boxed()
                .filter(index -> scores.get(index).map(score -> score.pending().isEmpty()).orElse(true)).toList();
        List<String> warnings = new ArrayList<>();
        meanOf(settled).stream().filter(mean -> mean < lowestFairTotal)
                .forEach(mean -> warnings.add("has " + Points.text(mean) + "% of what has been marked"));
        List<Integer> missed = settled.stream()
                .filter(index -> scores.get(index).map(SavedScore::isMissing).orElse(true)).toList();
        int latest = parts.size() - 1;
        if (weightOf(missed) >= MUCH_MISSED * weightOf(settled) && !missed.isEmpty() || missed.contains(latest)) {
            warnings.add("handed in nothing for "
                    + missed.stream().map(index -> parts.get(index).name()).collect(Collectors.joining(", ")));
        } else if (settled.contains(latest)) {
            meanOf(settled.subList(0, settled.size() - 1)).stream()
                    .filter(before -> before - percentIn(latest) >= SHARP_FALL)
                    .forEach(before -> warnings.add("fell from " + Points.text(before) + "% to "
                            + Points.text(percentIn(latest)) + "% in " + parts.get(latest).name()));
        }
        return warnings;
    }

    private IntStream counted() {
        return IntStream.range(0, parts.size())
                .filter(index -> scores.get(index).filter(SavedScore::isExcused).isEmpty());
    }

    private OptionalDouble meanOf(List<Integer> indexes) {
        double weight = weightOf(indexes);
        return weight == 0 ? OptionalDouble.empty() : OptionalDouble.of(Points.rounded(
                indexes.stream().mapToDouble(index -> parts.get(index).weight() * percentIn(index)).sum() / weight));
    }

    private double weightOf(List<Integer> indexes) {
        return indexes.stream().mapToDouble(index -> parts.get(index).weight()).sum();
    }

    private double percentIn(int index) {
        return scores.get(index).map(SavedScore::percent).orElse(0.0);
    }

    private Stream<SavedScore> present() {
        return scores.stream().flatMap(Optional::stream);
    }
}
