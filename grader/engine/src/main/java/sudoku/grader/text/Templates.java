package sudoku.grader.text;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.StringWriter;

/** The HTML templates that lie beside a class. They escape all that they are given, unless they say otherwise. */
public final class Templates {
    private final MustacheFactory factory;

    /** The templates of this class's package. */
    public Templates(Class<?> neighbour) {
        factory = new DefaultMustacheFactory(neighbour.getPackageName().replace('.', '/'));
    }

    /** The template with this name, filled with the record's components. */
    public String fill(String template, Record values) {
        return factory.compile(template + ".mustache").execute(new StringWriter(), values).toString();
    }
}
