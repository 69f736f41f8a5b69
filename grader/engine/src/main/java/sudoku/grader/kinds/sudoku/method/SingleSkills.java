package sudoku.grader.kinds.sudoku.method;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import sudoku.Board;
import sudoku.logic.LogicSolver;
import sudoku.logic.PencilMarks;
import sudoku.logic.Technique;

/** The four kinds of single, and the board at which each combination of them stalls. */
public final class SingleSkills {
    /** In the order in which they are listed in results. */
    public static final List<Skill> ALL =
            List.of(Skill.NAKED, Skill.HIDDEN_ROWS, Skill.HIDDEN_COLUMNS, Skill.HIDDEN_BOXES);
    /** Every student is compared with the same few stalls, so each is worked out once. */
    private static final Map<Start, String> STALLS = new ConcurrentHashMap<>();

    private record Start(String board, List<Skill> singles) { }

    private SingleSkills() {
    }

    /** The library's technique for a single. */
    public static Technique techniqueOf(Skill single) {
        return switch (single) {
            case NAKED -> Technique.NAKED_SINGLE;
            case HIDDEN_ROWS -> Technique.HIDDEN_SINGLE_IN_ROW;
            case HIDDEN_COLUMNS -> Technique.HIDDEN_SINGLE_IN_COLUMN;
            case HIDDEN_BOXES -> Technique.HIDDEN_SINGLE_IN_BOX;
            case BEYOND_SINGLES, SEARCH -> throw new IllegalArgumentException(single + " is not a single.");
        };
    }

    /** A solver that has just these singles. */
    public static LogicSolver solverWith(List<Skill> singles) {
        return new LogicSolver(singles.stream().map(SingleSkills::techniqueOf).collect(Collectors.toSet()));
    }

    /** All 16 combinations. Each single doubles those so far, which may go without it or with it. */
    static List<List<Skill>> combinations() {
        List<List<Skill>> combinations = new ArrayList<>();
        combinations.add(List.of());
        for (Skill single : ALL) {
            for (List<Skill> without : List.copyOf(combinations)) {
                List<Skill> with = new ArrayList<>(without);
                with.add(single);
                combinations.add(List.copyOf(with));
            }
        }
        return combinations;
    }

    /** The board at which these singles stall, starting from this one. Both are lines. */
    static String stall(String board, List<Skill> singles) {
        return STALLS.computeIfAbsent(new Start(board, singles),
                start -> solverWith(singles).run(Board.parse(board)).board().toLine());
    }

    /** Whether these singles are enough to fill the board. */
    static boolean canFinish(String board, List<Skill> singles) {
        return !stall(board, singles).contains(".");
    }

    /** The singles that have nothing left to find on any of these boards. */
    static List<Skill> exhaustedOn(List<String> boards) {
        List<PencilMarks> allMarks = boards.stream().map(Board::parse).map(PencilMarks::of).toList();
        List<Skill> exhausted = new ArrayList<>();
        for (Skill single : ALL) {
            if (allMarks.stream().allMatch(marks -> techniqueOf(single).find(marks).isEmpty())) {
                exhausted.add(single);
            }
        }
        return exhausted;
    }
}
