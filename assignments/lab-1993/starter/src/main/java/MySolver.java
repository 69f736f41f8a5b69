import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import sudoku.nonogram.Grid;
import sudoku.nonogram.GridPicture;
import sudoku.puzzles.NonogramReader;

/** Your solver. */
public class MySolver implements NonogramSolver {
    @Override
    public void solve(Grid grid) {
        // For each line of grid.puzzle().lines(): read its clue and its marks, and set the marks that follow.
    }

    /** Tries the solver on Problem 1, or on the file that you name. The grader does not call this. */
    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments.length > 0 ? arguments[0] : "problem-1.non");
        Grid grid = new Grid(NonogramReader.parse(Files.readString(file)));
        new MySolver().solve(grid);
        System.out.println(grid.history());
        System.out.println(GridPicture.of(grid));
    }
}
