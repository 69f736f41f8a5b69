package sudoku.grader.kinds.sudoku;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.Board;
import sudoku.logic.LogicSolver;
import sudoku.logic.PencilMarks;
import sudoku.logic.Technique;

/** The four singles as skills, and where each combination of them stalls. */
public final class SingleSkills {
    /** In the order in which they are listed in results. */
    public static final List<Skill> ALL =
            List.of(Skill.NAKED, Skill.HIDDEN_ROWS, Skill.HIDDEN_COLUMNS, Skill.HIDDEN_BOXES);

    private static final List<Technique> TECHNIQUES = List.of(Technique.NAKED_SINGLE, Technique.HIDDEN_SINGLE_IN_ROW,
            Technique.HIDDEN_SINGLE_IN_COLUMN, Technique.HIDDEN_SINGLE_IN_BOX);
    private static final Map<Start, String> STALLS = new ConcurrentHashMap<>();

    private record Start(String probe, List<Skill> singles) { }

    private SingleSkills() {
    }

    /** The technique that a single is. */
    public static Technique techniqueOf(Skill single) {
        return TECHNIQUES.get(ALL.indexOf(single));
    }

    /** All 16 combinations. */
    static List<List<Skill>> combinations() {
        return IntStream.range(0, 1 << ALL.size())
                .mapToObj(bits -> ALL.stream().filter(single -> (bits >> ALL.indexOf(single) & 1) == 1).toList())
                .toList();
    }

    /** The board at which these singles stall on a probe, or on one of a problemSet's few puzzles. */
    static String stall(String probe, List<Skill> singles) {
        return STALLS.computeIfAbsent(new Start(probe, singles), start -> {
            Set<Technique> techniques = singles.stream().map(SingleSkills::techniqueOf).collect(Collectors.toSet());
            return new LogicSolver(techniques).run(Board.parse(probe)).board().toLine();
        });
    }

    /** The singles that have nothing left to find on any of these boards. */
    static List<Skill> exhaustedOn(List<String> boards) {
        List<PencilMarks> marks = boards.stream().map(Board::parse).map(PencilMarks::of).toList();
        return ALL.stream()
                .filter(single -> marks.stream().allMatch(each -> techniqueOf(single).find(each).isEmpty()))
                .toList();
    }
}
