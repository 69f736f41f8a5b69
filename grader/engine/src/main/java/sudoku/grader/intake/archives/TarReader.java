package sudoku.grader.intake.archives;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** Opens a tar, compressed with gzip or not, as an {@link Archive}. */
public final class TarReader {
    private TarReader() {
    }

    /** The tar without its gzip. A browser may have taken that off already, whatever the name says. */
    public static byte[] decompress(String name, byte[] bytes) throws UnusableFileException {
        if (!GzipCompressorInputStream.matches(bytes, bytes.length)) {
            return bytes;
        }
        byte[] tar;
        try (InputStream input = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            tar = input.readNBytes(Archive.MOST_UNPACKED_BYTES + 1);
        } catch (IOException e) {
            throw damaged(name);
        }
        if (tar.length > Archive.MOST_UNPACKED_BYTES) {
            throw new UnusableFileException(name + " is larger than the limit of 128 MB, once unpacked");
        }
        return tar;
    }

    /** Reads a tar that is not compressed. */
    public static Archive read(String name, byte[] tar) throws UnusableFileException {
        List<TarArchiveEntry> entries;
        try (TarFile file = new TarFile(tar, StandardCharsets.UTF_8.name())) {
            entries = file.getEntries();
        } catch (IOException | RuntimeException e) {
            throw damaged(name);
        }
        if (entries.isEmpty() || !entries.stream().allMatch(TarArchiveEntry::isCheckSumOK)) {
            throw damaged(name);
        }
        if (entries.size() > Archive.MOST_ENTRIES) {
            throw new UnusableFileException(name + " has more than 20,000 entries");
        }
        Closeable nothingToClose = () -> { };
        Archive archive = new Archive(name, nothingToClose);
        for (TarArchiveEntry entry : entries) {
            if (!entry.isSymbolicLink() && !entry.isLink()) {
                String path = entry.isDirectory() ? entry.getName() + "/" : entry.getName();
                int start = (int) entry.getDataOffset();
                int length = (int) entry.getSize();
                archive.add(path, entry.getModTime().getTime(), () -> new ByteArrayInputStream(tar, start, length));
            }
        }
        return archive;
    }

    private static UnusableFileException damaged(String name) {
        return new UnusableFileException(name + " is damaged, or is not a tar file");
    }
}
