import sudoku.*;
import sudoku.draw.*;
import sudoku.fast.*;
import sudoku.logic.*;
import sudoku.methods.*;
import sudoku.puzzles.*;
import static sudoku.puzzles.ReportPuzzles.*;
