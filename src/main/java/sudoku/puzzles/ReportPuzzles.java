package sudoku.puzzles;

import java.util.List;
import java.util.Optional;

/** The four puzzles of Tatsunori Mori's 1994 report. Each has exactly one solution. */
public final class ReportPuzzles {
    /** The puzzle on which the report explains its methods. */
    public static final Puzzle FIGURE_1 = new Puzzle("figure-1",
            ".82..7.9. 5..3.4.21 3..1..6.. .587...14 ....2.... 64...328. ..9..6..5 83.2.1..7 .6.9..84.");

    /** The compulsory problem, with 37 givens. */
    public static final Puzzle PROBLEM_1 = new Puzzle("problem-1",
            "..51.43.. ..42.97.. 92.....48 19.5.8.73 ....9.... 54.3.7.12 21.....54 ..37.52.. ..98.21..");

    /** The second problem, with 24 givens. */
    public static final Puzzle PROBLEM_2 = new Puzzle("problem-2",
            "....12... .14...... .36..78.. .....69.5 5.......2 4.73..... ..19..23. ......48. ...84....");

    /** The third problem, with 26 givens. */
    public static final Puzzle PROBLEM_3 = new Puzzle("problem-3",
            ".....34.. 12.....57 ..34..... 7...56... .56...78. ...78...9 .....12.. 67.....34 ..89.....");

    /** The three problems that the students were set. */
    public static final List<Puzzle> PROBLEMS = List.of(PROBLEM_1, PROBLEM_2, PROBLEM_3);

    /** Figure 1 and the three problems. */
    public static final List<Puzzle> ALL = List.of(FIGURE_1, PROBLEM_1, PROBLEM_2, PROBLEM_3);

    private ReportPuzzles() {
    }

    /** The puzzle called {@code figure-1}, {@code problem-1}, {@code problem-2} or {@code problem-3}. */
    public static Optional<Puzzle> named(String name) {
        return ALL.stream().filter(puzzle -> puzzle.name().equals(name)).findFirst();
    }
}
