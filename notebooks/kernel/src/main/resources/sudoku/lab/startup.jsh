import java.nio.file.Path;
import java.util.function.*;
import java.util.stream.*;
import sudoku.*;
import sudoku.draw.*;
import sudoku.fast.*;
import sudoku.kernel.ClassResults;
import sudoku.kernel.lessons.*;
import sudoku.kernel.view.Replay;
import sudoku.logic.*;
import sudoku.methods.*;
import sudoku.puzzles.*;
import tech.tablesaw.api.*;
import static sudoku.kernel.Notebook.*;
import static sudoku.puzzles.ReportPuzzles.*;

sudoku.kernel.Displays.install(getKernelInstance().getRenderer());
