package sudoku.grader.assignment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An assignment's own configuration of Checkstyle.
 *
 * @param xml its text, with the full path of each file that it names
 * @param files those files, such as a list of suppressions or a header, which lie beside it or below that
 */
public record StyleRules(String xml, List<Path> files) {
    private static final Pattern FILE_NAME =
            Pattern.compile("\\b(value|default)=\"(?:\\$\\{(?:config_loc|basedir)}/)?([\\w-][\\w ./-]*)\"");

    public StyleRules {
        files = List.copyOf(files);
    }

    /** Checkstyle would look for the files in the working directory, which is the project only under Maven. */
    static StyleRules of(Path rulesFile, String text) {
        Path folder = rulesFile.toAbsolutePath().normalize().getParent();
        List<Path> files = new ArrayList<>();
        String xml = FILE_NAME.matcher(text).replaceAll(attribute -> {
            Path file = folder.resolve(attribute.group(2)).normalize();
            if (!file.startsWith(folder) || !Files.isRegularFile(file)) {
                return Matcher.quoteReplacement(attribute.group());
            }
            files.add(file);
            return Matcher.quoteReplacement(attribute.group(1) + "=\""
                    + file.toString().replace("&", "&amp;").replace("$", "$$") + "\"");
        });
        return new StyleRules(xml, files);
    }
}
