package sudoku.classroom.sites;

import java.io.ByteArrayOutputStream;
import java.time.LocalDateTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.Uncheck;

/** A zip that is written in memory. The same files always give the same bytes. */
public final class ZipBytes {
    private static final LocalDateTime ANY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ZipOutputStream zip = new ZipOutputStream(bytes);

    /** Adds a file. */
    public ZipBytes add(String name, byte[] content) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ANY_TIME);
        Uncheck.run(() -> {
            zip.putNextEntry(entry);
            zip.write(content);
        });
        return this;
    }

    /** The whole zip. */
    public byte[] finish() {
        Uncheck.run(zip::close);
        return bytes.toByteArray();
    }
}
