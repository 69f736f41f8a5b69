package sudoku.logic;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.Unit;
import sudoku.draw.Picture;

/**
 * One use of a technique. A single places a digit; every other technique crosses candidates out.
 *
 * @param grounds what was seen, as a phrase
 * @param units the units in which it was seen
 * @param pattern the candidates that make it up
 * @param crossedOut the candidates that it rules out; none for a single
 */
public record Deduction(Technique technique, String grounds, List<Unit> units, List<Candidate> pattern,
        List<Candidate> crossedOut) {
    public Deduction {
        units = List.copyOf(units);
        pattern = List.copyOf(pattern);
        crossedOut = List.copyOf(crossedOut);
    }

    /** The digit that a single places. */
    public Optional<Candidate> placement() {
        return technique.isSingle() ? Optional.of(pattern.get(0)) : Optional.empty();
    }

    /** Makes the deduction on the marks, and on their board. */
    public void applyTo(PencilMarks marks) {
        placement().ifPresent(single -> marks.place(single.cell(), single.digit(), grounds));
        crossedOut.forEach(candidate -> marks.crossOut(candidate.cell(), candidate.digit()));
    }

    /** The deduction, on the marks as they are before it is made: its pattern is circled, and its victims struck. */
    public Picture pictureOn(PencilMarks marks) {
        Picture picture = marks.picture().shade(units).caption(toString());
        for (Candidate candidate : pattern) {
            picture = picture.circle(candidate.cell(), candidate.digit());
        }
        for (Candidate candidate : crossedOut) {
            picture = picture.strike(candidate.cell(), candidate.digit());
        }
        return picture.ring(placement().map(Candidate::cell).stream().toList());
    }

    /** The technique, the grounds and the conclusion, as a sentence. */
    @Override
    public String toString() {
        return Phrases.capitalised(technique.toString()) + ": " + grounds + ", so " + conclusion() + ".";
    }

    /** What follows, as a phrase: "r1c1 is 4", or "cross out 4 at r1c2 and r1c3". */
    private String conclusion() {
        return placement().map(single -> single.cell() + " is " + single.digit())
                .orElseGet(() -> "cross out " + crossedOut.stream().map(Candidate::digit).distinct().sorted()
                        .map(this::victims).collect(Collectors.joining("; ")));
    }

    private String victims(int digit) {
        return digit + " at " + Phrases.and(
                crossedOut.stream().filter(candidate -> candidate.digit() == digit).map(Candidate::cell).toList());
    }
}
