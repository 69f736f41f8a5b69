package sudoku.classroom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import sudoku.cells.code.SourceFile;

/** A submission's sources as the {@code .java} files of one flat folder, which is what JPlag reads. */
public final class SourceCopies {
    /** It may be followed by another extension, as in {@code Mine.java.txt}. */
    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(java|ipynb)(\\.\\w+)?$");

    private SourceCopies() {
    }

    /** A copy of each source, whose path is a safe file name that no other copy has. */
    public static List<SourceFile> of(List<SourceFile> sources) {
        List<String> stems = sources.stream().map(source -> EXTENSION.matcher(source.name()).replaceFirst("")).toList();
        List<SourceFile> copies = new ArrayList<>();
        for (int index = 0; index < sources.size(); index++) {
            String stem = stems.get(index);
            boolean isRepeated = stems.stream().filter(stem::equalsIgnoreCase).count() > 1;
            String uniqueStem = isRepeated || stem.isEmpty() ? stem + "_" + (index + 1) : stem;
            SourceFile source = sources.get(index);
            String text = source.isNotebook() ? NotebookAsJava.of(source) : source.text();
            copies.add(new SourceFile(FileNames.safe(uniqueStem) + ".java", text));
        }
        return copies;
    }
}
