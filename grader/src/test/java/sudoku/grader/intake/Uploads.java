package sudoku.grader.intake;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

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

    private static byte[] bytesOf(Object content) {
        return content instanceof byte[] bytes ? bytes : content.toString().getBytes(StandardCharsets.UTF_8);
    }
}
