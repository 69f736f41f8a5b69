package sudoku.grader.gradebook;

import java.util.List;
import sudoku.grader.files.TextDecoder;

/**
 * Whom the instructor's sheets may name.
 *
 * @param decoder how to read those sheets
 */
public record ClassList(List<String> ids, Teams teams, TextDecoder decoder) { }
