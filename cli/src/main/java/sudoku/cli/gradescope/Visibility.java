package sudoku.cli.gradescope;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** When Gradescope shows something to the student. */
public enum Visibility {
    VISIBLE, AFTER_DUE_DATE, AFTER_PUBLISHED, HIDDEN;

    /** Gradescope's word for it. */
    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
