package sudoku.grader.kinds.sudoku;

import java.util.ArrayList;
import java.util.List;
import sudoku.common.files.YamlValue;
import sudoku.grader.kinds.sudoku.method.Observation;
import sudoku.grader.kinds.sudoku.method.Skill;

/**
 * What an assignment asks of a solver's method.
 *
 * @param noGuessing whether a solver that searches forfeits the points of the puzzles
 */
public record MethodRule(List<Skill> required, boolean noGuessing) {
    /** Any method will do. */
    public static final MethodRule ANY = new MethodRule(List.of(), false);

    public MethodRule {
        required = List.copyOf(required);
    }

    /** Reads what an assignment's file has under {@code method}. */
    public static MethodRule of(YamlValue method) {
        method.withKeys("requires", "points", "no-guessing");
        List<Skill> required = new ArrayList<>();
        for (YamlValue skill : method.find("requires").map(YamlValue::oneOrMore).orElse(List.of())) {
            required.add(skill.oneOf(List.of(Skill.values())));
        }
        boolean noGuessing = method.flag("no-guessing");
        if (required.contains(Skill.SEARCH) && (required.size() > 1 || noGuessing)) {
            throw method.get("requires").mistake("search can only be required by itself: it hides a solver's rules.");
        }
        return new MethodRule(required, noGuessing);
    }

    List<Skill> lackingIn(Observation seen) {
        return required.stream().filter(skill -> !seen.shows(skill)).toList();
    }

    boolean isBrokenByGuessing(Observation seen) {
        return noGuessing && seen.shows(Skill.SEARCH);
    }
}
