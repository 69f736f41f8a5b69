package sudoku.classroom.views;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import sudoku.cells.code.SourceFile;

/** A submission's sources as the {@code .java} files of one flat folder, which is what JPlag reads, and back again. */
public final class SourceCopies {
    private SourceCopies() {
    }

    /** Passes each copy's file name and text to {@code write}. */
    public static void forEach(List<SourceFile> sources, BiConsumer<String, String> write) {
        List<String> stems = sources.stream()
                .map(source -> source.name().replaceFirst("(?i)\\.(java|ipynb)(\\.\\w+)?$", "")).toList();
        for (int index = 0; index < sources.size(); index++) {
            String stem = stems.get(index);
            boolean repeated = stems.stream().filter(stem::equalsIgnoreCase).count() > 1;
            String unique = repeated || stem.isEmpty() ? stem + "_" + (index + 1) : stem;
            SourceFile source = sources.get(index);
            write.accept(new FileNames(Stream.of(unique)).of(unique) + ".java",
                    source.isNotebook() ? NotebookAsJava.of(source) : source.text());
        }
    }
}
