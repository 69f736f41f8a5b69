package sudoku.common.text;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;

/** The HTML templates that lie beside a class. They escape all that they are given, unless they say otherwise. */
public final class Templates {
    private final MustacheFactory factory;

    /** The templates of these classes' packages. One may include any other. */
    public Templates(Class<?>... neighbours) {
        factory = new DefaultMustacheFactory(name -> open(name, neighbours));
    }

    /** The template with this name, filled with the record's components. */
    public String fill(String template, Record values) {
        StringWriter page = new StringWriter();
        factory.compile(template + ".mustache").execute(page, values);
        return page.toString();
    }

    private static Reader open(String name, Class<?>[] neighbours) {
        for (Class<?> neighbour : neighbours) {
            InputStream template = neighbour.getResourceAsStream(name);
            if (template != null) {
                return new InputStreamReader(template, StandardCharsets.UTF_8);
            }
        }
        throw new IllegalArgumentException("There is no template " + name + ".");
    }
}
