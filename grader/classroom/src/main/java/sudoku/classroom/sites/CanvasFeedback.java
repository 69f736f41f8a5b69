package sudoku.classroom.sites;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import sudoku.cells.code.SourceFile;
import sudoku.cells.notebook.NotebookCell;
import sudoku.cells.notebook.NotebookFile;
import sudoku.grader.report.Feedback;

/**
 * Feedback as a file for Canvas's re-upload. Canvas shows it under the name of the student's own file, so it has that
 * file's type. It has their code too, in case they save it over their own.
 */
record CanvasFeedback(SiteEntry entry, SiteEntry.Attachment attachment, FileType type) {
    private static final String PAGE = "feedback.html";

    /** The types that feedback can be written in, with the best to read first. */
    enum FileType {
        ZIP("zip|jar"), NOTEBOOK("ipynb"), JAVA("java"), TAR("tar"), TAR_GZ("tgz|tar[^.]*\\.gz"), HTML("html?"),
        TEXT("txt|md");

        private final Pattern name;

        FileType(String extensions) {
            name = Pattern.compile("(?i).*\\.(" + extensions + ")");
        }
    }

    /** Feedback on the best of the upload's files, unless none is of a type that it can be written in. */
    static Optional<CanvasFeedback> on(SiteEntry entry) {
        return Stream.of(FileType.values()).flatMap(type -> entry.attachments().stream()
                .filter(attachment -> type.name.matcher(attachment.name()).matches())
                .max(Comparator.comparingLong(SiteEntry.Attachment::id))
                .map(attachment -> new CanvasFeedback(entry, attachment, type)).stream()).findFirst();
    }

    /** The name by which Canvas finds the student and the file. */
    String name() {
        return (entry.owner().isEmpty() ? "anon_" : "x_") + entry.number() + "_" + attachment.id() + "_feedback."
                + FilenameUtils.getExtension(attachment.name());
    }

    byte[] content(Feedback feedback, List<SourceFile> sources) {
        byte[] page = feedback.toPage(sources).getBytes(StandardCharsets.UTF_8);
        return switch (type) {
            case ZIP -> new ZipBytes().add(PAGE, page).finish();
            case NOTEBOOK -> Uncheck.get(() -> asNotebook(feedback, sources)).getBytes(StandardCharsets.UTF_8);
            case JAVA -> asJava(feedback, sources).getBytes(StandardCharsets.UTF_8);
            case TAR, TAR_GZ -> Uncheck.get(() -> asTar(page));
            case HTML -> page;
            case TEXT -> (feedback + "\n").getBytes(StandardCharsets.UTF_8);
        };
    }

    private String asJava(Feedback feedback, List<SourceFile> sources) {
        // Even in a comment, javac takes a backslash before a u for an escape.
        return feedback.toString().replaceAll("\\\\(?=u)", "\\\\ ").lines().map(line -> ("// " + line).strip() + "\n")
                .collect(Collectors.joining()) + "\n" + ownSource(sources).map(SourceFile::text).orElse("");
    }

    private String asNotebook(Feedback feedback, List<SourceFile> sources) throws IOException {
        // Markdown shows indented lines just as they are.
        List<NotebookCell> cells =
                new ArrayList<>(List.of(NotebookCell.ofText("", "# Feedback\n\n" + feedback.toString().indent(4))));
        ownSource(sources).ifPresent(source -> source.cells().forEach(cell ->
                cells.add(NotebookCell.ofCode(source.text().substring(cell.start(), cell.end())))));
        return NotebookFile.of(cells).toText();
    }

    private byte[] asTar(byte[] page) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar =
                new TarArchiveOutputStream(type == FileType.TAR ? bytes : new GZIPOutputStream(bytes))) {
            TarArchiveEntry file = new TarArchiveEntry(PAGE);
            file.setSize(page.length);
            tar.putArchiveEntry(file);
            tar.write(page);
            tar.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }

    private Optional<SourceFile> ownSource(List<SourceFile> sources) {
        return sources.stream().filter(source -> source.path().equals(attachment.name())).findFirst();
    }
}
