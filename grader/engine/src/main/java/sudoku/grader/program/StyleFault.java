package sudoku.grader.program;

import java.io.Serializable;

/** A line that breaks one of Checkstyle's rules, such as {@code NeedBraces}. */
public record StyleFault(String rule, Remark remark) implements Serializable {
    /** In place of a rule, for code that Checkstyle could not get through. */
    public static final String UNREADABLE = "Unreadable";
}
