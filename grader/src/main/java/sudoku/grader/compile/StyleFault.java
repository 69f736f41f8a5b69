package sudoku.grader.compile;

import java.io.Serializable;

/** A line that breaks one of Checkstyle's rules, such as {@code NeedBraces}. */
public record StyleFault(String rule, Remark remark) implements Serializable { }
