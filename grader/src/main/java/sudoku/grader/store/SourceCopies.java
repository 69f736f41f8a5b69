package sudoku.grader.store;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.grader.submission.SourceFile;

/** A submission's sources as the {@code .java} files of one flat folder, which is what JPlag reads, and back again. */
public final class SourceCopies {
    /** A notebook's copy has its code within this class, after the imports. */
    private static final String NOTEBOOK_CLASS = "class $Notebook { ";
    private static final String NOTEBOOK_COMMENT = "// The code cells of a notebook.";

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
            write.accept(new FileNames(Stream.of(unique)).of(unique) + ".java", textOf(sources.get(index)));
        }
    }

    /** The source that a copy was made of. A notebook comes back as one cell. */
    static SourceFile original(String name, String copy) {
        List<String> lines = copy.lines().toList();
        OptionalInt start = IntStream.range(1, lines.size() - 1)
                .filter(index -> lines.get(index).startsWith(NOTEBOOK_CLASS)).findFirst();
        if (start.isEmpty()) {
            return new SourceFile(name, copy);
        }
        // Version 1.0.0 began with the kernel's imports, and put lines of its own around each snippet.
        String code = IntStream.range(1, lines.size() - 1).filter(index -> index != start.getAsInt())
                .mapToObj(lines::get).filter(line -> !line.equals("static") && !line.equals("/*var*/"))
                .map(line -> line.equals("static {") ? "{" : line).collect(Collectors.joining("\n"));
        return new SourceFile(name.replaceFirst("\\.java$", ".ipynb"), code + "\n\n",
                List.of(new SourceFile.CodeCell(1, 0, code.length())));
    }

    private static String textOf(SourceFile source) {
        if (!source.isNotebook()) {
            return source.text();
        }
        Map<Boolean, String> byIsImport = source.text().lines().collect(Collectors.partitioningBy(
                line -> line.matches("import [\\w.* ]+;?\\s*"),
                Collectors.mapping(line -> line + "\n", Collectors.joining())));
        return NOTEBOOK_COMMENT + "\n" + byIsImport.get(true) + NOTEBOOK_CLASS + "\n" + byIsImport.get(false) + "}\n";
    }
}
