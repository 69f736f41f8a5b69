package sudoku.grader.intake.archives;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;

/** A zip, a jar or a tar, seen as a folder. {@link ZipReader} and {@link TarReader} fill it. */
public final class Archive implements Closeable {
    /** The largest archive that a student may hand in. */
    public static final int MOST_BYTES = 64_000_000;
    /** The most that an upload may come to, once unpacked. */
    public static final int MOST_UNPACKED_BYTES = 128_000_000;
    /** The most files and folders in an upload. */
    public static final int MOST_ENTRIES = 20_000;

    private static final int DEEPEST_FOLDER = 40;
    private static final Pattern SLASHES = Pattern.compile("[/\\\\]+");
    private static final Set<String> NOT_NAMES = Set.of("", ".", "..");

    private final Entry root;
    private final Closeable source;

    /** A file with its content, or a folder with the entries below it. */
    private record Entry(String name, boolean isFolder, long modified, IOSupplier<InputStream> content,
            Map<String, Entry> below) implements Item {
        static Entry file(String name, long modified, IOSupplier<InputStream> content) {
            return new Entry(name, false, modified, content, Map.of());
        }

        static Entry folder(String name) {
            return new Entry(name, true, 0, InputStream::nullInputStream, new TreeMap<>());
        }

        @Override
        public List<Item> children() {
            return List.copyOf(below.values());
        }

        @Override
        public InputStream open() throws IOException {
            return content.get();
        }
    }

    /** An empty archive, which closes {@code source} when it is closed. */
    Archive(String name, Closeable source) {
        root = Entry.folder(name);
        this.source = source;
    }

    /** Adds a file, or a folder if the path ends with a slash. Whatever lies too deep is left out. */
    void add(String path, long modified, IOSupplier<InputStream> content) {
        List<String> names = namesIn(path);
        boolean isFile = !path.endsWith("/") && !path.endsWith("\\");
        Entry folder = root;
        for (int depth = 0; depth < Math.min(names.size(), DEEPEST_FOLDER); depth++) {
            String name = names.get(depth);
            if (isFile && depth == names.size() - 1) {
                // Two files can have one name in an archive. A number in the key keeps both, still in order of name.
                String key = name + "\0" + folder.below().size();
                folder.below().put(key, Entry.file(name, modified, content));
            } else {
                folder = folder.below().computeIfAbsent(name, Entry::folder);
            }
        }
    }

    /** The parts of a path from any operating system, without those that could lead out of the archive. */
    private static List<String> namesIn(String path) {
        String composed = Normalizer.normalize(path, Normalizer.Form.NFC);
        return SLASHES.splitAsStream(composed).filter(name -> !NOT_NAMES.contains(name)).toList();
    }

    /** Its top folder. */
    public Item root() {
        return root;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
