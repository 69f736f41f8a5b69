package sudoku.kernel.view;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.StringWriter;

/** Fills this package's HTML templates, which escape all that they are given unless they say otherwise. */
final class Templates {
    private static final MustacheFactory FACTORY = new DefaultMustacheFactory("sudoku/kernel/view");

    private Templates() {
    }

    static String fill(String template, Record values) {
        return FACTORY.compile(template + ".mustache").execute(new StringWriter(), values).toString();
    }
}
