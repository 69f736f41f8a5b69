package sudoku.grader.intake;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import sudoku.internal.SavedText;

/** A zip file, seen as a folder. */
final class Archive implements AutoCloseable {
    static final int MOST_BYTES = 64_000_000;
    static final int MOST_ENTRIES = 20_000;

    private static final int MOST_ENTRIES_OF_A_CLASS = 500_000;
    private static final int DEEPEST = 40;
    private static final Pattern ENTRY_SIGNATURE = Pattern.compile("PK\u0001\u0002", Pattern.LITERAL);

    private final ZipFile zip;
    private final Entry root;

    /** A file of the archive, or a folder if it has no entry of its own. */
    private record Entry(String name, ZipFile zip, ZipArchiveEntry file, Map<String, Entry> below) implements Item {
        @Override
        public boolean isFolder() {
            return file == null;
        }

        @Override
        public List<Item> children() {
            return List.copyOf(below.values());
        }

        @Override
        public InputStream open() throws IOException {
            if (!zip.canReadEntryData(file)) {
                throw new IOException(name + " has a password, or is packed in a way that we cannot read");
            }
            return zip.getInputStream(file);
        }

        @Override
        public long modified() {
            return file.getTime();
        }
    }

    private Archive(String name, ZipFile zip) throws IOException {
        this.zip = zip;
        root = new Entry(name, zip, null, new TreeMap<>());
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        if (entries.size() > MOST_ENTRIES_OF_A_CLASS) {
            zip.close();
            throw new IOException(name + " has more than 500,000 entries");
        }
        Charset legacy = charsetOfNames(entries);
        for (ZipArchiveEntry entry : entries) {
            String path = isUnicode(entry) ? entry.getName() : new String(entry.getRawName(), legacy);
            if (!entry.isUnixSymlink()) {
                add(Normalizer.normalize(path, Normalizer.Form.NFC), entry);
            }
        }
    }

    /** A whole class's download, which stays on disk and may be of any size. */
    static Archive onDisk(Path file) throws IOException {
        try {
            return new Archive(file.getFileName().toString(), builder().setPath(file).get());
        } catch (IOException e) {
            throw damaged(file.toString(), e);
        }
    }

    /** An archive that a student handed in. */
    static Archive of(String name, byte[] bytes) throws IOException {
        // Counted before the library makes an object of each.
        if (ENTRY_SIGNATURE.matcher(new String(bytes, StandardCharsets.ISO_8859_1)).results().count() > MOST_ENTRIES) {
            throw new IOException(name + " has more than 20,000 entries");
        }
        try {
            return new Archive(name, builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get());
        } catch (IOException | RuntimeException e) {
            throw damaged(name, e);
        }
    }

    Item root() {
        return root;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private static ZipFile.Builder builder() {
        return ZipFile.builder().setCharset(StandardCharsets.UTF_8);
    }

    private static IOException damaged(String name, Exception cause) {
        return String.valueOf(cause.getMessage()).contains("entries") ? new IOException(cause.getMessage(), cause)
                : new IOException(name + " is damaged, or is not a zip file", cause);
    }

    private void add(String path, ZipArchiveEntry entry) {
        List<String> names = new ArrayList<>(List.of(path.split("[/\\\\]+")));
        names.removeIf(name -> name.isEmpty() || name.equals(".") || name.equals(".."));
        boolean isFolder = path.endsWith("/") || path.endsWith("\\");
        Entry parent = root;
        for (int depth = 0; depth < Math.min(names.size(), DEEPEST); depth++) {
            boolean isFile = !isFolder && depth == names.size() - 1;
            Entry child = new Entry(names.get(depth), zip, isFile ? entry : null, new TreeMap<>());
            // Two files can have one name in an archive, and both are kept.
            String key = isFile ? child.name() + "\0" + parent.below().size() : child.name();
            parent = parent.below().computeIfAbsent(key, absent -> child);
        }
    }

    private static boolean isUnicode(ZipArchiveEntry entry) {
        return entry.getNameSource() != ZipArchiveEntry.NameSource.NAME;
    }

    /** Names that are not marked as Unicode are in whatever the machine that made the archive used. */
    private static Charset charsetOfNames(List<ZipArchiveEntry> entries) {
        ByteArrayOutputStream names = new ByteArrayOutputStream();
        entries.stream().filter(entry -> !isUnicode(entry)).forEach(entry -> {
            names.writeBytes(entry.getRawName());
            names.write('\n');
        });
        Charset charset = SavedText.charsetOf(names.toByteArray());
        // Windows itself writes DOS's code page, which has its accented letters where Windows-1252 has punctuation.
        boolean dos = charset.name().equals("windows-1252")
                && Pattern.compile("[\\x80-\\x90\\x93-\\x95]").matcher(names.toString(StandardCharsets.ISO_8859_1))
                .find();
        return dos ? Charset.forName("IBM850") : charset;
    }
}
