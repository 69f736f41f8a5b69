package sudoku.common.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Lists the notebooks in a folder. */
public final class NotebookFolder {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int MOST_DIGITS = 20;

    private NotebookFolder() {
    }

    /** The notebooks in a folder, in order of name. A folder that is not there has none. */
    public static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(NotebookFolder::isNotebook)
                    .sorted(Comparator.comparing(NotebookFolder::withLongNumbers))
                    .toList();
        }
    }

    private static boolean isNotebook(Path file) {
        String name = file.getFileName().toString();
        return name.endsWith(".ipynb") && !name.startsWith(".");
    }

    /** The name with zeros before its numbers, so that lesson-10 comes after lesson-9. */
    private static String withLongNumbers(Path file) {
        return NUMBER.matcher(file.getFileName().toString())
                .replaceAll(number -> StringUtils.leftPad(number.group(), MOST_DIGITS, '0'));
    }
}
