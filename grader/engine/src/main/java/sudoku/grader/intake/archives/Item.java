package sudoku.grader.intake.archives;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A file or a folder, on disk or in an archive. */
public interface Item {
    /** The names, in lower case, of what operating systems and tools leave behind, apart from hidden files. */
    Set<String> LITTER = Set.of("__macosx", "thumbs.db", "desktop.ini", "node_modules");

    /** Its own name, without its folders. */
    String name();

    /** Whether it is a folder. */
    boolean isFolder();

    /** What a folder holds, in order of name. */
    List<Item> children() throws IOException;

    /** A file's bytes. */
    InputStream open() throws IOException;

    /** When a file was last changed, in milliseconds. */
    long modified();

    /** Whether an operating system or a tool left it there. */
    default boolean isLitter() {
        String name = name();
        boolean isHidden = name.startsWith(".") && !name.equals(".") && !name.equals("..");
        return isHidden || LITTER.contains(name.toLowerCase(Locale.ROOT));
    }

    /** What it is, going by its name. */
    default FileKind kind() {
        return isFolder() ? FileKind.OTHER : FileKind.of(name());
    }

    /** The whole of a file, unless it is too large. The size that an archive states may be false, so it is not used. */
    default byte[] read(int mostBytes) throws IOException {
        try (InputStream input = open()) {
            byte[] bytes = input.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw new UnusableFileException(
                        name() + " is larger than the limit of " + mostBytes / 1_000_000 + " MB");
            }
            return bytes;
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
        public long modified() {
            return item.modified();
        }
    }
}
