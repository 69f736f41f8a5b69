package sudoku.classroom.sites;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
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
record CanvasFeedback(SiteReference reference, SiteReference.Attachment attachment, FileType type) {
    private static final String PAGE = "feedback.html";
    private static final Pattern BACKSLASH_BEFORE_U = Pattern.compile("\\\\(?=u)");

    /** The types that feedback can be written in, with the best to read first. */
    enum FileType {
        ZIP("zip|jar"), NOTEBOOK("ipynb"), JAVA("java"), TAR("tar"), TAR_GZ("tgz|tar[^.]*\\.gz"), HTML("html?"),
        TEXT("txt|md");

        private final Pattern fileName;

        FileType(String extensions) {
            fileName = Pattern.compile("(?i).*\\.(" + extensions + ")");
        }

        boolean isTypeOf(SiteReference.Attachment attachment) {
            return fileName.matcher(attachment.name()).matches();
        }
    }

    /** Feedback on the best of the upload's files, unless none is of a type that it can be written in. */
    static Optional<CanvasFeedback> on(SiteReference reference) {
        for (FileType type : FileType.values()) {
            Optional<SiteReference.Attachment> newest = reference.attachments().stream().filter(type::isTypeOf)
                    .max(Comparator.comparingLong(SiteReference.Attachment::id));
            if (newest.isPresent()) {
                return Optional.of(new CanvasFeedback(reference, newest.get(), type));
            }
        }
        return Optional.empty();
    }

    FeedbackFile write(Feedback feedback, List<SourceFile> sources) {
        return new FeedbackFile(name(), content(feedback, sources));
    }

    /** The name by which Canvas finds the student and the file. */
    private String name() {
        String start = reference.owner().isEmpty() ? "anon_" : "x_";
        String extension = FilenameUtils.getExtension(attachment.name());
        return start + reference.number() + "_" + attachment.id() + "_feedback." + extension;
    }

    private byte[] content(Feedback feedback, List<SourceFile> sources) {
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
        // Even in a comment, javac takes a backslash before a u for an escape, so a space is put between them.
        String text = BACKSLASH_BEFORE_U.matcher(feedback.toString()).replaceAll("$0 ");
        StringBuilder java = new StringBuilder();
        for (String line : text.lines().toList()) {
            java.append(("// " + line).strip()).append('\n');
        }
        String ownCode = ownSource(sources).map(SourceFile::text).orElse("");
        return java + "\n" + ownCode;
    }

    private String asNotebook(Feedback feedback, List<SourceFile> sources) throws IOException {
        List<NotebookCell> cells = new ArrayList<>();
        // Markdown shows indented lines just as they are.
        cells.add(NotebookCell.ofText("", "# Feedback\n\n" + feedback.toString().indent(4)));
        Optional<SourceFile> own = ownSource(sources);
        if (own.isPresent()) {
            for (SourceFile.CodeCell cell : own.get().cells()) {
                cells.add(NotebookCell.ofCode(own.get().text().substring(cell.start(), cell.end())));
            }
        }
        return NotebookFile.of(cells).toText();
    }

    private byte[] asTar(byte[] page) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        OutputStream out = type == FileType.TAR_GZ ? new GZIPOutputStream(bytes) : bytes;
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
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
