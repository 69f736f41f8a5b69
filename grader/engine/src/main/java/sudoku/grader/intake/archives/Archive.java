package sudoku.grader.intake.archives;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.function.IOSupplier;

/** A zip, a jar or a tar, seen as a folder. {@link ZipReader} and {@link TarReader} fill it. */
public final class Archive implements Closeable {
    /** The largest archive that a student may hand in. */
    public static final int MOST_BYTES = 64_000_000;
    /** The most that an upload may come to, once unpacked. */
    public static final int MOST_UNPACKED_BYTES = 128_000_000;
    /** The most files and folders in an upload. */
    public static final int MOST_ENTRIES = 20_000;

    private static final int DEEPEST = 40;

    private final Entry root;
    private final Closeable source;

    private record Entry(String name, boolean isFolder, long modified, IOSupplier<InputStream> content,
            Map<String, Entry> below) implements Item {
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

    /** Adds a file, or a folder if the path ends with a slash. */
    void add(String path, long modified, IOSupplier<InputStream> content) {
        List<String> names =
                new ArrayList<>(List.of(Normalizer.normalize(path, Normalizer.Form.NFC).split("[/\\\\]+")));
        names.removeIf(name -> name.isEmpty() || name.equals(".") || name.equals(".."));
        boolean isFolder = path.endsWith("/") || path.endsWith("\\");
        Entry parent = root;
        for (int depth = 0; depth < Math.min(names.size(), DEEPEST); depth++) {
            String name = names.get(depth);
            if (isFolder || depth < names.size() - 1) {
                parent = parent.below().computeIfAbsent(name, Entry::folder);
            } else {
                // Two files can have one name in an archive, and both are kept.
                parent.below().put(name + "\0" + parent.below().size(),
                        new Entry(name, false, modified, content, Map.of()));
            }
        }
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
