package sudoku.grader.kinds.sudoku.method;

import static sudoku.Idea.BOX_SCAN;
import static sudoku.Idea.CELL_DOMAINS;
import static sudoku.Idea.GENERATE_AND_TEST;
import static sudoku.Idea.HIDDEN_SINGLES;
import static sudoku.Idea.PARTIAL_DOMAINS;
import static sudoku.Idea.SEARCH;
import static sudoku.Idea.UNIT_DOMAINS;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.Idea;
import sudoku.grader.program.EntryPoint;

/** The method that a solver says it uses: the ideas in its {@code @Uses}. */
public record Claim(Set<Idea> ideas) {
    /** The claim of a solver that has no {@code @Uses}. */
    public static final Claim NONE = new Claim(Set.of());

    public Claim {
        ideas = Set.copyOf(ideas);
    }

    /** The claim of a program's solver. */
    public static Claim of(EntryPoint entry) {
        return new Claim(entry.claim().stream().map(Idea::valueOf).collect(Collectors.toSet()));
    }

    /** What the solver was seen to do that its claim does not cover. With no claim, that is nothing. */
    public List<Skill> exceededBy(Observation observation) {
        if (ideas.isEmpty() || guesses()) {
            return List.of();
        }
        if (observation.shows(Skill.SEARCH)) {
            return List.of(Skill.SEARCH);
        }
        List<Skill> covered = skillsCovered();
        return Stream.of(Skill.values()).filter(skill -> observation.shows(skill) && !covered.contains(skill)).toList();
    }

    /** What the claim promises that the solver was seen to lack. Missing evidence shows no lack. */
    public List<Skill> unmetBy(Observation observation) {
        if (!observation.fitsAMethod() || observation.shows(Skill.SEARCH)) {
            return List.of();
        }
        List<Skill> promised = new ArrayList<>();
        if (has(CELL_DOMAINS, UNIT_DOMAINS)) {
            promised.add(Skill.NAKED);
        }
        if (has(HIDDEN_SINGLES)) {
            promised.addAll(List.of(Skill.HIDDEN_ROWS, Skill.HIDDEN_COLUMNS));
        }
        if (has(HIDDEN_SINGLES, BOX_SCAN)) {
            promised.add(Skill.HIDDEN_BOXES);
        }
        if (guesses()) {
            promised.add(Skill.SEARCH);
        }
        return promised.stream().filter(skill -> !observation.shows(skill)).toList();
    }

    /** Whether it says that the solver searches. */
    public boolean guesses() {
        return has(SEARCH, GENERATE_AND_TEST);
    }

    /** Its ideas, as the column {@code claimed} has them. */
    @Override
    public String toString() {
        return ideas.stream().sorted().map(Idea::toString).collect(Collectors.joining("+"));
    }

    /** Whether it has any of these ideas. */
    boolean has(Idea... any) {
        return Stream.of(any).anyMatch(ideas::contains);
    }

    /** The singles that a solver with these ideas may use. */
    private List<Skill> skillsCovered() {
        if (has(HIDDEN_SINGLES) || has(BOX_SCAN) && has(PARTIAL_DOMAINS)) {
            return SingleSkills.ALL;
        }
        List<Skill> covered = new ArrayList<>();
        if (has(CELL_DOMAINS, UNIT_DOMAINS, PARTIAL_DOMAINS)) {
            covered.add(Skill.NAKED);
        }
        if (has(BOX_SCAN)) {
            covered.add(Skill.HIDDEN_BOXES);
        }
        return covered;
    }
}
