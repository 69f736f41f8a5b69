import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.nonogram.Grid;
import sudoku.nonogram.GridPicture;
import sudoku.nonogram.Line;
import sudoku.nonogram.Mark;
import sudoku.nonogram.Marks;
import sudoku.nonogram.Nonogram;
import sudoku.nonogram.solvers.LineRule;
import sudoku.nonogram.solvers.Needs;
import sudoku.nonogram.solvers.NonogramGenerator;
import sudoku.nonogram.solvers.NonogramSearch;
import sudoku.nonogram.solvers.Propagation;
import sudoku.puzzles.NonogramReader;
import sudoku.referee.Answer;
import sudoku.referee.PuzzleOptions;
import sudoku.referee.Referee;
import sudoku.referee.Ruling;

/** The rules of nonograms. A puzzle is a {@code .non} file, and an answer is what {@link NonogramSolver} writes. */
public class NonogramReferee implements Referee {
    private static final Map<String, Needs> NEEDS =
            Map.of("overlap", Needs.OVERLAP, "line-logic", Needs.LINE_LOGIC, "search", Needs.SEARCH);
    /** No rule on one line finishes these. The first has two solutions, so only a guess does. */
    private static final List<Nonogram> BEYOND_LINES =
            puzzlesOf("#. .#", ".#.##. .#...# ##..## #..#.# ...### .##...");
    /** Overlap finishes the first. On the others, even one pass of complete line logic gets further than it does. */
    private static final List<Nonogram> BY_LINES = puzzlesOf("##### #...# ###.# #...# ##.##",
            ".##..#. ....### ..###.# #...##. ###..## ...##.# #.#.#..",
            "#..##.# #.#...# ..#.#.# ##..#.# ..####. .#..... .###.#.",
            "#.#.... ..#.#.. ...#### ###.#.. .##.### .#..##. #..###.",
            "##...#. ....#.# .##.... #.#.... #.####. ###..#. ...##..");

    /** A line of the answer: what a solver made of one line of the grid. */
    private record Step(Line line, Marks marks) { }

    @Override
    public String generate(PuzzleOptions options, Random random) {
        int size = options.number("size", 10);
        Needs needs = NEEDS.get(options.text("needs", "line-logic"));
        if (needs == null) {
            throw new IllegalArgumentException("'needs' must be overlap, line-logic or search.");
        }
        return new NonogramGenerator(size, size, needs).puzzle(random).toString();
    }

    @Override
    public Ruling judge(String text, Answer answer) {
        Nonogram puzzle = NonogramReader.parse(text);
        if (!canBeFinished(new Grid(puzzle))) {
            throw new IllegalArgumentException("The puzzle has no solution.");
        }
        List<Step> steps = stepsIn(answer, puzzle);
        Grid grid = gridAfter(steps, puzzle);
        if (grid.isSolved()) {
            return Ruling.solved();
        }
        return canBeFinished(grid) ? whyItIsStuck(grid) : firstWrongStep(steps, grid);
    }

    @Override
    public Optional<String> methodOf(Function<String, Optional<Answer>> program) {
        Function<Nonogram, Optional<Grid>> leftOn =
                puzzle -> program.apply(puzzle.toString()).map(answer -> gridAfter(stepsIn(answer, puzzle), puzzle));
        if (BEYOND_LINES.stream().anyMatch(puzzle -> leftOn.apply(puzzle).filter(Grid::isSolved).isPresent())) {
            return Optional.of("Search");
        }
        List<Grid> left = new ArrayList<>();
        for (Nonogram puzzle : BY_LINES) {
            Optional<Grid> grid = leftOn.apply(puzzle).filter(NonogramReferee::canBeFinished);
            if (grid.isEmpty()) {
                return Optional.empty();
            }
            left.add(grid.get());
        }
        return left.stream().allMatch(NonogramReferee::isBlank) ? Optional.empty()
                : Optional.of(left.stream().allMatch(Grid::isSolved) ? "Line logic"
                        : left.stream().anyMatch(NonogramReferee::isBeyondOverlap) ? "Line logic (partial)"
                        : "Overlap alone");
    }

    private static Ruling whyItIsStuck(Grid grid) {
        Ruling byOverlap = isBlank(grid)
                ? Ruling.stuck("Leaves the grid as it was", "It marked no cell.")
                        .withHint("Write your marks with grid.set. From a copy, bring them back with grid.setAll.")
                : Ruling.stuck("Leaves a line that overlap could advance", "").withHint("A new mark may help the line"
                        + " across it, so go on until no line changes. Mark the empty cells as well as the filled."
                        + " If it does go on, try your rule on this line alone: runs need an empty cell between them.");
        Ruling byLineLogic = Ruling.stuck("Leaves a line that has more to give", "").withHint("Overlap compares only"
                + " two placements. Keep each mark that all the placements that fit agree on.");
        GridPicture picture = GridPicture.of(grid);
        return lineToAdvance(grid, LineRule.OVERLAP, byOverlap)
                .or(() -> lineToAdvance(grid, LineRule.COMPLETE, byLineLogic))
                .orElseGet(() -> Ruling.stuck("Stops where line logic does", "Its marks are right, and no line gives"
                                + " another by itself. " + grid.unknowns() + " cells are unknown.")
                        .withHint("Assume a mark on a copy of the grid, and go on. If a line then has no placement,"
                                + " the cell has the other mark.")
                        .showing(picture.toText(), picture.toSvg()));
    }

    /** The ruling, with the first line to which the rule adds a mark. */
    private static Optional<Ruling> lineToAdvance(Grid grid, LineRule rule, Ruling ruling) {
        for (Line line : grid.puzzle().lines()) {
            Marks advanced = rule.apply(grid.puzzle().clue(line), grid.marks(line)).orElseThrow();
            if (!advanced.equals(grid.marks(line))) {
                GridPicture picture = GridPicture.of(grid).marking(line, advanced);
                return Optional.of(Ruling.stuck(ruling.title(), "It left " + line + " as " + grid.marks(line)
                                + " though the clue " + grid.puzzle().clue(line) + " makes that " + advanced)
                        .withHint(ruling.hint()).showing(picture.toText(), picture.toSvg()));
            }
        }
        return Optional.empty();
    }

    /** Marks that the solver took back are left out, since a search may make any guess that it likes. */
    private static Ruling firstWrongStep(List<Step> steps, Grid end) {
        Grid kept = new Grid(end.puzzle());
        for (Step step : steps) {
            Line line = step.line();
            Marks before = kept.marks(line);
            Marks last = end.marks(line);
            List<Mark> after = IntStream.range(0, last.size()).mapToObj(index ->
                    step.marks().get(index) == last.get(index) ? last.get(index) : before.get(index)).toList();
            if (kept.set(line, after) && !canBeFinished(kept)) {
                GridPicture picture = GridPicture.of(kept).marking(line, before);
                return Ruling.wrong("Makes a wrong mark", "It first went wrong in " + line + ", whose clue is "
                                + end.puzzle().clue(line) + ". No solution is left once " + before + " becomes "
                                + kept.marks(line))
                        .withHint("If you deduced the mark, try your line rule on that line alone: runs need an empty"
                                + " cell between them. If you guessed it, the guess must be taken back.")
                        .showing(picture.toText(), picture.toSvg());
            }
        }
        throw new IllegalStateException("The steps lead to a grid that has no solution, but none of them is wrong.");
    }

    private static List<Step> stepsIn(Answer answer, Nonogram puzzle) {
        List<Step> steps = new ArrayList<>();
        for (String text : answer.text().lines().toList()) {
            Line line = puzzle.lines().stream().filter(each -> text.startsWith(each + " ")).findFirst()
                    .filter(each -> text.matches(each + " [?#.]{" + (each.isRow() ? puzzle.width() : puzzle.height())
                            + "}"))
                    .orElseThrow(() -> new Answer.Unreadable("Write solve, and leave the method answer as it is."));
            steps.add(new Step(line, Marks.parse(text.substring(text.lastIndexOf(' ') + 1))));
        }
        return steps;
    }

    private static Grid gridAfter(List<Step> steps, Nonogram puzzle) {
        Grid grid = new Grid(puzzle);
        steps.forEach(step -> grid.set(step.line(), step.marks()));
        return grid;
    }

    private static boolean canBeFinished(Grid grid) {
        return NonogramSearch.of(grid, 1).count() > 0;
    }

    private static boolean isBlank(Grid grid) {
        return grid.unknowns() == grid.puzzle().width() * grid.puzzle().height();
    }

    private static boolean isBeyondOverlap(Grid grid) {
        Grid byOverlap = new Grid(grid.puzzle());
        Propagation.run(byOverlap, LineRule.OVERLAP);
        String theirs = grid.toString();
        String overlaps = byOverlap.toString();
        return IntStream.range(0, theirs.length())
                .anyMatch(index -> theirs.charAt(index) != '?' && overlaps.charAt(index) == '?');
    }

    private static List<Nonogram> puzzlesOf(String... pictures) {
        return Stream.of(pictures).map(rows -> Nonogram.ofPicture(rows.replace(' ', '\n'))).toList();
    }
}
