package sudoku;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The method that a solver's author claims for it, as in {@code @Uses({Idea.CELL_DOMAINS, Idea.HIDDEN_SINGLES})}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Uses {
    /** The ideas that the solver combines, in any order. */
    Idea[] value();
}
