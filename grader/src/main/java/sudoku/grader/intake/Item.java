package sudoku.grader.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A file or a folder, on disk or in an archive. */
interface Item {
    Set<String> LITTER = Set.of("__macosx", "thumbs.db", "desktop.ini", "node_modules");

    String name();

    boolean isFolder();

    /** What a folder holds, in order of name. */
    List<Item> children() throws IOException;

    InputStream open() throws IOException;

    /** When a file was last changed, in milliseconds. */
    long modified() throws IOException;

    /** Whether an operating system or a tool left it there. */
    default boolean isLitter() {
        return name().startsWith(".") && !name().matches("\\.\\.?") || LITTER.contains(name().toLowerCase(Locale.ROOT));
    }

    default boolean isArchive() {
        return !isFolder() && hasExtension(".zip");
    }

    default boolean hasExtension(String extension) {
        return name().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** The whole of a file. The size that an archive states for it is not believed. */
    default byte[] read(int mostBytes) throws IOException {
        try (InputStream input = open()) {
            byte[] bytes = input.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw new IOException(name() + " is larger than the limit of " + mostBytes / 1_000_000 + " MB");
            }
            return bytes;
        }
    }

    /** An item on disk. Below the top, links are not followed: one could lead to another student's work. */
    record OnDisk(Path path) implements Item {
        @Override
        public String name() {
            Path name = path.toAbsolutePath().normalize().getFileName();
            // macOS writes an accented letter as two characters, and a roster has it as one.
            String text = Normalizer.normalize(String.valueOf(name), Normalizer.Form.NFC);
            // Two names in another encoding can read alike. Their bytes, and so their hash codes, differ.
            return text.contains("\uFFFD") ? Integer.toHexString(name.hashCode()) + "-" + text : text;
        }

        @Override
        public boolean isFolder() {
            return Files.isDirectory(path);
        }

        @Override
        public List<Item> children() throws IOException {
            return list().stream().filter(child -> Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)
                    || Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)).<Item>map(OnDisk::new).toList();
        }

        /** All that it holds, links too. */
        List<Path> list() throws IOException {
            try (Stream<Path> children = Files.list(path)) {
                return children.sorted().toList();
            }
        }

        @Override
        public InputStream open() throws IOException {
            if (!Files.isRegularFile(path)) {
                throw new IOException(name() + " is not an ordinary file");
            }
            return Files.newInputStream(path);
        }

        @Override
        public long modified() throws IOException {
            return Files.getLastModifiedTime(path).toMillis();
        }
    }

    /** An item under another name: its own, without what a course site put before it. */
    record Renamed(String name, Item item) implements Item {
        @Override
        public boolean isFolder() {
            return item.isFolder();
        }

        @Override
        public List<Item> children() throws IOException {
            return item.children();
        }

        @Override
        public InputStream open() throws IOException {
            return item.open();
        }

        @Override
        public long modified() throws IOException {
            return item.modified();
        }
    }
}
