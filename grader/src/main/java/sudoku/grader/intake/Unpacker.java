package sudoku.grader.intake;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.internal.SavedText;

/** Goes through one upload's folders and archives, within limits, and reads each source that it finds. */
final class Unpacker {
    private static final int MOST_JAVA_BYTES = 1_000_000;
    private static final int MOST_NOTEBOOK_BYTES = 20_000_000;
    private static final int MOST_SOURCES = 200;
    private static final int MOST_BYTES_IN_ALL = 128_000_000;
    private static final int DEEPEST_ARCHIVE = 3;

    private final List<Found> found = new ArrayList<>();
    private final Set<String> repairs = new LinkedHashSet<>();
    private final List<String> unreadable = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private int items;
    private long bytes;
    private long javaBytes;

    /**
     * What was in an upload.
     *
     * @param unreadable why each file or archive that could not be read could not
     * @param others the names of the files that are neither Java nor a notebook with code
     * @param pastLimit which limit the upload as a whole broke, if any; it was then read no further
     */
    record Contents(List<Found> found, List<String> repairs, List<String> unreadable, List<String> others,
            Optional<String> pastLimit) { }

    private static final class PastLimit extends Exception {
        private static final long serialVersionUID = 1L;

        PastLimit(String limit) {
            super("A submission may have at most " + limit + ".");
        }
    }

    private Unpacker() {
    }

    /** Takes the student's own items. If that is one folder, paths start inside it. */
    static Contents unpack(List<Item> handedIn) {
        Unpacker unpacker = new Unpacker();
        Optional<String> pastLimit = Optional.empty();
        try {
            for (Item item : handedIn) {
                boolean lone = handedIn.size() == 1 && (item.isFolder() || item.isArchive());
                unpacker.visit(item, lone ? "" : item.name(), 0);
            }
        } catch (PastLimit e) {
            pastLimit = Optional.of(e.getMessage());
        }
        return new Contents(unpacker.found, List.copyOf(unpacker.repairs), unpacker.unreadable, unpacker.others,
                pastLimit);
    }

    private void visit(Item item, String path, int archives) throws PastLimit {
        if (++items > Archive.MOST_ENTRIES) {
            throw new PastLimit("20,000 files and folders");
        }
        try {
            if (item.isFolder()) {
                visitChildren(item, path, archives);
            } else if (item.isArchive()) {
                visitArchive(item, path, archives);
            } else if (item.name().matches("(?i).*\\.ipynb(\\.txt|\\.json)?")) {
                readNotebook(item, path);
            } else if (item.hasExtension(".java") || item.hasExtension(".java.txt")) {
                readJava(item, path);
            } else {
                others.add(item.name());
            }
        } catch (IOException | RuntimeException | StackOverflowError e) {
            // Our own messages start with the file's name. A library's may hold a path on the instructor's machine.
            String why = String.valueOf(e.getMessage());
            boolean ours = why.startsWith(item.name() + " ") || why.startsWith(path + " ");
            unreadable.add(ours ? why : item.name() + " could not be read");
        }
    }

    private void visitChildren(Item folder, String path, int archives) throws IOException, PastLimit {
        for (Item child : folder.children()) {
            if (!child.isLitter()) {
                visit(child, path.isEmpty() ? child.name() : path + "/" + child.name(), archives);
            } else if (child.name().equalsIgnoreCase("__MACOSX") || child.name().startsWith("._")) {
                repairs.add("Passed over the extra files that macOS adds.");
            }
        }
    }

    private void visitArchive(Item item, String path, int archives) throws IOException, PastLimit {
        if (archives == DEEPEST_ARCHIVE) {
            throw new IOException(item.name() + " lies more than three archives deep");
        }
        try (Archive archive = Archive.of(item.name(), read(item, Archive.MOST_BYTES))) {
            repairs.add("Unpacked " + item.name() + ".");
            visitChildren(archive.root(), path, archives + 1);
        }
    }

    private void readNotebook(Item item, String path) throws IOException, PastLimit {
        Optional<SourceFile> source = NotebookReader.read(path, SavedText.decode(read(item, MOST_NOTEBOOK_BYTES)));
        if (source.isPresent()) {
            add(source.get(), item);
        } else {
            others.add(item.name() + " (which has no code)");
        }
    }

    private void readJava(Item item, String path) throws IOException, PastLimit {
        if (item.name().matches("(module|package)-info\\.java")) {
            repairs.add("Left out " + path + ".");
            return;
        }
        byte[] saved = read(item, MOST_JAVA_BYTES);
        Charset charset = SavedText.charsetOf(saved);
        String text = SavedText.decode(saved);
        if (!charset.equals(StandardCharsets.UTF_8)) {
            repairs.add("Read " + path + " as " + charset.name().replace("windows-31j", "Shift_JIS") + ", not UTF-8.");
        } else if (saved.length > 0 && saved[0] == (byte) 0xEF) {
            repairs.add("Removed the byte order mark from " + path + ".");
        }
        if (JavaText.code(text).matches("(?s).*[\\u00A0\\u3000].*")) {
            repairs.add("Made plain spaces of the no-break or full-width ones in " + path + ".");
            text = text.replaceAll("[\\u00A0\\u3000]", " ");
        }
        add(new SourceFile(path, text.replaceAll("\r\n?", "\n")), item);
    }

    private void add(SourceFile source, Item item) throws IOException, PastLimit {
        javaBytes += source.text().length();
        if (found.size() == MOST_SOURCES || javaBytes > 2 * MOST_JAVA_BYTES) {
            throw new PastLimit("200 Java files, with 2 MB of code in all");
        }
        found.add(Found.of(source, item.modified()));
    }

    private byte[] read(Item item, int most) throws IOException, PastLimit {
        if (bytes > MOST_BYTES_IN_ALL) {
            throw new PastLimit("128 MB of sources and archives, once unpacked");
        }
        // Counted in advance, so that a file which turns out too large still counts.
        bytes += most;
        byte[] content = item.read(most);
        bytes -= most - content.length;
        return content;
    }
}
