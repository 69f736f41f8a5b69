package sudoku.grader.kinds.sudoku;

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

/** The ideas in a solver's {@code @Uses}, held against what it was seen to do. */
public record Claim(Set<Idea> ideas) {
    public Claim {
        ideas = Set.copyOf(ideas);
    }

    /** The claim of a program's solver. */
    static Claim of(EntryPoint entry) {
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
        return Stream.of(Skill.values()).filter(observation::shows).filter(skill -> !allowed().contains(skill))
                .toList();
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

    boolean has(Idea... any) {
        return Stream.of(any).anyMatch(ideas::contains);
    }

    private List<Skill> allowed() {
        if (has(HIDDEN_SINGLES) || has(BOX_SCAN) && has(PARTIAL_DOMAINS)) {
            return SingleSkills.ALL;
        }
        List<Skill> allowed = new ArrayList<>();
        if (has(CELL_DOMAINS, UNIT_DOMAINS, PARTIAL_DOMAINS)) {
            allowed.add(Skill.NAKED);
        }
        if (has(BOX_SCAN)) {
            allowed.add(Skill.HIDDEN_BOXES);
        }
        return allowed;
    }
}
