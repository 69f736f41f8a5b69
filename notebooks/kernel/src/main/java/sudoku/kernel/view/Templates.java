package sudoku.kernel.view;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Fills this package's HTML templates, which escape all that they are given unless they say otherwise. */
final class Templates {
    private static final MustacheFactory FACTORY = new DefaultMustacheFactory("sudoku/kernel/view");

    private Templates() {
    }

    static String fill(String template, Record values) {
        return FACTORY.compile(template + ".mustache").execute(new StringWriter(), values).toString();
    }

    static String resource(String name) {
        try (InputStream file = Templates.class.getResourceAsStream(name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
