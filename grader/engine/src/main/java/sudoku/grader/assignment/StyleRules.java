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
    /** An attribute that may name a file, such as {@code value="${config_loc}/suppressions.xml"}. */
    private static final Pattern FILE_ATTRIBUTE = Pattern.compile(
            "\\b(?<key>value|default)=\"(?:\\$\\{(?:config_loc|basedir)}/)?(?<path>[\\w-][\\w ./-]*)\"");

    public StyleRules {
        files = List.copyOf(files);
    }

    /** Checkstyle would look for the files in the working directory, which is the project only under Maven. */
    static StyleRules of(Path rulesFile, String text) {
        Path folder = rulesFile.toAbsolutePath().normalize().getParent();
        List<Path> files = new ArrayList<>();
        StringBuilder xml = new StringBuilder();
        Matcher attribute = FILE_ATTRIBUTE.matcher(text);
        while (attribute.find()) {
            Path file = folder.resolve(attribute.group("path")).normalize();
            if (file.startsWith(folder) && Files.isRegularFile(file)) {
                files.add(file);
                String withFullPath = attribute.group("key") + "=\"" + escaped(file) + "\"";
                attribute.appendReplacement(xml, Matcher.quoteReplacement(withFullPath));
            }
        }
        attribute.appendTail(xml);
        return new StyleRules(xml.toString(), files);
    }

    /** XML would take an ampersand for the start of an entity, and Checkstyle a dollar for that of a property. */
    private static String escaped(Path file) {
        return file.toString().replace("&", "&amp;").replace("$", "$$");
    }
}
