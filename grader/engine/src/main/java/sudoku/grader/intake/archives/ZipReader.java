package sudoku.grader.intake.archives;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import sudoku.common.files.TextDecoder;

/** Opens a zip or a jar as an {@link Archive}. */
public final class ZipReader {
    private static final int MOST_ENTRIES_OF_A_CLASS = 500_000;
    /** Each entry in a zip's table of contents starts with these four bytes. */
    private static final Pattern ENTRY_SIGNATURE = Pattern.compile("PK\u0001\u0002", Pattern.LITERAL);
    /** The library's other methods need jars that the kit does not have. */
    private static final Set<ZipMethod> READABLE = EnumSet.of(ZipMethod.STORED, ZipMethod.DEFLATED,
            ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2, ZipMethod.IMPLODING, ZipMethod.UNSHRINKING);

    private final String name;
    private final TextDecoder decoder;
    /** Makes the exception for a message. Its type says whether the damage is a student's or the whole download's. */
    private final Function<String, IOException> failure;

    private ZipReader(String name, TextDecoder decoder, Function<String, IOException> failure) {
        this.name = name;
        this.decoder = decoder;
        this.failure = failure;
    }

    /** A whole class's download, which stays on disk and may be of any size. */
    public static Archive ofClass(Path file, TextDecoder decoder) throws IOException {
        return new ZipReader(file.toString(), decoder, DamagedDownloadException::new)
                .read(Files.newByteChannel(file));
    }

    /** An archive that a student handed in. */
    public static Archive ofStudent(String name, byte[] bytes, TextDecoder decoder) throws IOException {
        // The entries are counted here, since the library would make an object of each before they could be.
        String oneCharacterPerByte = new String(bytes, StandardCharsets.ISO_8859_1);
        if (ENTRY_SIGNATURE.matcher(oneCharacterPerByte).results().count() > Archive.MOST_ENTRIES) {
            throw new UnusableFileException(name + " has more than 20,000 entries");
        }
        return new ZipReader(name, decoder, UnusableFileException::new)
                .read(new SeekableInMemoryByteChannel(bytes));
    }

    private Archive read(SeekableByteChannel channel) throws IOException {
        ZipFile zip;
        try {
            zip = ZipFile.builder().setCharset(StandardCharsets.UTF_8).setSeekableByteChannel(channel).get();
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw failure.apply(name + " is damaged, or is not a zip file");
        }
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        if (entries.stream().anyMatch(entry -> entry.getGeneralPurposeBit().usesEncryption())) {
            zip.close();
            throw failure.apply(name + " is an archive with a password, which we cannot read");
        }
        if (entries.size() > MOST_ENTRIES_OF_A_CLASS) {
            zip.close();
            throw failure.apply(name + " has more than 500,000 entries");
        }
        Archive archive = new Archive(name, zip);
        Charset charset = charsetOfNames(entries);
        for (ZipArchiveEntry entry : entries) {
            String path = isUnicode(entry) ? entry.getName() : new String(entry.getRawName(), charset);
            if (!entry.isUnixSymlink()) {
                archive.add(path, entry.getTime(), () -> open(zip, entry, path));
            }
        }
        return archive;
    }

    private InputStream open(ZipFile zip, ZipArchiveEntry entry, String path) throws IOException {
        if (!READABLE.contains(ZipMethod.getMethodByCode(entry.getMethod()))) {
            throw failure.apply(name + " is an archive that is packed in a way that we cannot read");
        }
        String damage = name + " is damaged, at " + path;
        try {
            return new VerifiedStream(zip.getInputStream(entry), entry.getCrc(), damage);
        } catch (IOException | RuntimeException e) {
            throw failure.apply(damage);
        }
    }

    /** The library does not compare checksums, so a changed byte would pass for the student's own mistake. */
    private final class VerifiedStream extends CheckedInputStream {
        private final long checksum;
        private final String damage;

        VerifiedStream(InputStream entry, long checksum, String damage) {
            super(entry, new CRC32());
            this.checksum = checksum;
            this.damage = damage;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count;
            try {
                count = super.read(buffer, offset, length);
            } catch (IOException | RuntimeException e) {
                throw failure.apply(damage);
            }
            if (count < 0 && getChecksum().getValue() != checksum) {
                throw failure.apply(damage);
            }
            return count;
        }
    }

    private static boolean isUnicode(ZipArchiveEntry entry) {
        return entry.getNameSource() != ZipArchiveEntry.NameSource.NAME;
    }

    /** Names that are not marked as Unicode are in whatever the machine that made the archive used. */
    private Charset charsetOfNames(List<ZipArchiveEntry> entries) {
        ByteArrayOutputStream names = new ByteArrayOutputStream();
        for (ZipArchiveEntry entry : entries) {
            if (!isUnicode(entry)) {
                names.writeBytes(entry.getRawName());
                names.write('\n');
            }
        }
        try {
            Optional<String> encoding = decoder.decode(name, names.toByteArray()).encoding();
            if (encoding.isEmpty()) {
                return StandardCharsets.UTF_8;
            }
            decoder.tell("the names in " + name, encoding.get());
            return Charset.forName(encoding.get());
        } catch (IOException inNoKnownEncoding) {
            return StandardCharsets.UTF_8;
        }
    }
}
