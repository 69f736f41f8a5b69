package sudoku.grader.intake;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Folders and zips for tests. Each takes names and contents by turns; a content is a string or bytes. */
public final class Uploads {
    private Uploads() {
    }

    /** Writes the files under the folder. */
    public static Path write(Path folder, Object... files) throws IOException {
        for (int at = 0; at < files.length; at += 2) {
            Path file = folder.resolve((String) files[at]);
            Files.createDirectories(file.getParent());
            Files.write(file, bytesOf(files[at + 1]));
        }
        return folder;
    }

    /** A zip of the files, each a minute newer than the one before. */
    public static byte[] zip(Object... files) throws IOException {
        return zipIn(StandardCharsets.UTF_8, files);
    }

    static byte[] zipIn(Charset names, Object... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (int at = 0; at < files.length; at += 2) {
                ZipEntry entry = new ZipEntry((String) files[at]);
                entry.setTime(1_700_000_000_000L + 30_000L * at);
                zip.putNextEntry(entry);
                zip.write(bytesOf(files[at + 1]));
            }
        }
        return bytes.toByteArray();
    }

    /** A tar of the files. */
    public static byte[] tar(Object... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            for (int at = 0; at < files.length; at += 2) {
                TarArchiveEntry entry = new TarArchiveEntry((String) files[at]);
                entry.setSize(bytesOf(files[at + 1]).length);
                tar.putArchiveEntry(entry);
                tar.write(bytesOf(files[at + 1]));
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    /** The content, compressed. */
    public static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(content);
        }
        return bytes.toByteArray();
    }

    /** The zip with its first entry marked as encrypted. */
    static byte[] withPassword(byte[] zip) {
        return withBitFlipped(zip, 8);
    }

    /** The zip as if a byte of its first entry had changed on the way. */
    public static byte[] withWrongChecksum(byte[] zip) {
        return withBitFlipped(zip, 16);
    }

    private static byte[] withBitFlipped(byte[] zip, int offsetInDirectory) {
        zip[new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + offsetInDirectory] ^= 1;
        return zip;
    }

    /** The JSON of a notebook with one cell of code. */
    public static String notebook(String code) {
        ObjectNode notebook = new ObjectMapper().createObjectNode();
        notebook.putArray("cells").addObject().put("cell_type", "code").put("source", code);
        return notebook.toString();
    }

    private static byte[] bytesOf(Object content) {
        return content instanceof byte[] bytes ? bytes : content.toString().getBytes(StandardCharsets.UTF_8);
    }
}
