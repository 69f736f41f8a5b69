import sudoku.kernel.ClassResults;
import sudoku.kernel.exercise.*;
import sudoku.kernel.lessons.*;
import sudoku.kernel.view.Replay;
import static sudoku.kernel.Notebook.*;
