package sudoku.grader.intake.sources;

import java.util.List;
import sudoku.cells.code.SourceFile;
import sudoku.grader.grade.Flag;

/**
 * The sources of an upload that are to be graded.
 *
 * @param repairs what was left out or taken for something else, for the student
 * @param doubts the choices that the instructor should check
 */
public record ChosenSources(List<SourceFile> sources, List<String> repairs, List<Flag> doubts) { }
