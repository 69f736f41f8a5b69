package sudoku.grader.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.cells.code.JavaText;
import sudoku.cells.code.SourceFile;
import sudoku.cells.notebook.NotebookFile;
import sudoku.common.files.TextDecoder;
import sudoku.grader.intake.archives.Archive;
import sudoku.grader.intake.archives.FileKind;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.intake.archives.LibraryJars;
import sudoku.grader.intake.archives.TarReader;
import sudoku.grader.intake.archives.UnusableFileException;
import sudoku.grader.intake.archives.ZipReader;
import sudoku.grader.intake.sources.FoundSource;
import sudoku.grader.submission.OtherFile;
import sudoku.grader.submission.Submission;

/** Goes through one upload's folders and archives, within limits, and reads each source that it finds. */
final class Unpacker {
    private static final int MOST_JAVA_BYTES = 1_000_000;
    private static final int MOST_NOTEBOOK_BYTES = 20_000_000;
    private static final int MOST_SOURCES = 200;
    private static final int DEEPEST_ARCHIVE = 3;

    private final List<FoundSource> found = new ArrayList<>();
    private final Set<String> repairs = new LinkedHashSet<>();
    private final Set<String> unreadable = new LinkedHashSet<>();
    private final List<String> others = new ArrayList<>();
    private final LibraryJars libraries = new LibraryJars();
    private final TextDecoder decoder;
    private final Optional<OtherFiles> otherFiles;
    private boolean hasResults;
    private long serial;
    private int items;
    private long bytes;
    private long javaBytes;

    /**
     * What was in an upload.
     *
     * @param unreadable why each file or archive that could not be read could not
     * @param others the names of the files that are neither Java nor a notebook with code
     * @param hasResults whether a folder of the grader's results was passed over
     * @param pastLimit which limit the upload as a whole broke, if any; it was then read no further
     * @param otherFiles what is to be kept for people to read
     */
    record Unpacked(List<FoundSource> found, List<String> repairs, List<String> unreadable, List<String> others,
            boolean hasResults, Optional<String> pastLimit, List<OtherFile> otherFiles) {
        boolean isOnlyResults() {
            return hasResults && found.isEmpty() && unreadable.isEmpty() && others.isEmpty() && pastLimit.isEmpty();
        }
    }

    private static final class PastLimit extends Exception {
        private static final long serialVersionUID = 1L;

        PastLimit(String limit) {
            super("A submission may have at most " + limit + ".");
        }
    }

    private Unpacker(TextDecoder decoder, Optional<OtherFiles> otherFiles) {
        this.decoder = decoder;
        this.otherFiles = otherFiles;
    }

    /** Looks into one folder or file, to see what it is. */
    static Unpacked unpack(Item item) throws IOException {
        return new Unpacker(TextDecoder.SILENT, Optional.empty()).visitAll(List.of(new UploadedItem(item, 0)));
    }

    /**
     * Reads what one student handed in. If that is one folder or archive, paths start inside it.
     *
     * @throws IOException only for trouble that is not the student's
     */
    static Unpacked unpack(List<UploadedItem> handedIn, TextDecoder decoder) throws IOException {
        return new Unpacker(decoder, Optional.of(new OtherFiles())).visitAll(handedIn);
    }

    private Unpacked visitAll(List<UploadedItem> handedIn) throws IOException {
        Optional<String> pastLimit = Optional.empty();
        try {
            for (UploadedItem each : handedIn) {
                Item item = each.item();
                boolean lone = handedIn.size() == 1 && (item.isFolder() || item.kind().isReadableArchive());
                serial = each.serial();
                visit(item, lone ? "" : item.name(), 0);
            }
        } catch (PastLimit e) {
            pastLimit = Optional.of(e.getMessage());
        }
        return new Unpacked(found, List.copyOf(repairs), List.copyOf(unreadable), others, hasResults, pastLimit,
                otherFiles.map(OtherFiles::all).orElse(List.of()));
    }

    private void visit(Item item, String path, int archives) throws IOException, PastLimit {
        if (++items > Archive.MOST_ENTRIES) {
            throw new PastLimit("20,000 files and folders");
        }
        try {
            if (item.isFolder()) {
                visitChildren(item, path, archives);
            } else {
                visitFile(item, path, archives);
            }
        } catch (UnusableFileException e) {
            unreadable.add(e.getMessage());
        } catch (StackOverflowError e) {
            unreadable.add(item.name() + " is too deeply nested to read");
        }
    }

    private void visitFile(Item file, String path, int archives) throws IOException, PastLimit {
        if (otherFiles.isPresent() && file.kind() != FileKind.JAVA && !file.kind().isReadableArchive()) {
            otherFiles.get().add(file, path);
        }
        switch (file.kind()) {
            case JAVA -> readJava(file, path);
            case NOTEBOOK -> readNotebook(file, path);
            case ZIP, TAR -> visitArchive(file, path, archives);
            case JAR -> {
                if (libraries.isLibrary(file, path)) {
                    others.add(file.name() + " (a jar without your sources)");
                } else {
                    visitArchive(file, path, archives);
                }
            }
            case UNREAD_ARCHIVE -> unreadable.add(file.name()
                    + " is a kind of archive that we do not read (we read .zip, .jar, .tar and .tar.gz)");
            default -> others.add(file.name());
        }
    }

    private void visitChildren(Item folder, String path, int archives) throws IOException, PastLimit {
        List<Item> children = folder.children();
        if (OldResults.areAmong(children)) {
            hasResults = true;
            repairs.add("Passed over the results of an earlier grading.");
            children = children.stream().filter(OldResults::isStudentsCode).toList();
        }
        for (Item child : children) {
            if (!child.isLitter()) {
                visit(child, path.isEmpty() ? child.name() : path + "/" + child.name(), archives);
            } else if (child.name().equalsIgnoreCase("__MACOSX") || child.name().startsWith("._")) {
                repairs.add("Passed over the extra files that macOS adds.");
            }
        }
    }

    private void visitArchive(Item item, String path, int archives) throws IOException, PastLimit {
        if (archives == DEEPEST_ARCHIVE) {
            throw new UnusableFileException(item.name() + " lies more than three archives deep");
        }
        byte[] packed = read(item, Archive.MOST_BYTES);
        try (Archive archive = item.kind() == FileKind.TAR ? openTar(item.name(), packed)
                : ZipReader.ofStudent(item.name(), packed, decoder)) {
            repairs.add("Unpacked " + item.name() + ".");
            visitChildren(archive.root(), path, archives + 1);
        }
    }

    /** A tar is unpacked whole, so it counts at that size; in advance, as in {@link #read}. */
    private Archive openTar(String name, byte[] packed) throws UnusableFileException {
        bytes += Archive.MOST_BYTES;
        byte[] tar = TarReader.decompress(name, packed);
        bytes += tar.length - packed.length - Archive.MOST_BYTES;
        return TarReader.read(name, tar);
    }

    private void readNotebook(Item item, String path) throws IOException, PastLimit {
        TextDecoder.Decoded json = decode(path, read(item, MOST_NOTEBOOK_BYTES));
        Optional<SourceFile> source;
        try {
            source = NotebookFile.parse(path, json.text()).code(path);
        } catch (IOException notANotebook) {
            throw new UnusableFileException(notANotebook.getMessage());
        }
        if (source.isPresent()) {
            add(source.get(), item, json.encoding());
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
        TextDecoder.Decoded decoded = decode(path, saved);
        String text = decoded.text();
        if (decoded.encoding().isPresent()) {
            repairs.add("Read " + path + " as " + decoded.encoding().get() + ", not UTF-8.");
        } else if (saved.length > 0 && saved[0] == (byte) 0xEF) {
            repairs.add("Removed the byte order mark from " + path + ".");
        }
        if (!JavaText.code(JavaText.withPlainSpaces(text)).equals(JavaText.code(text))) {
            repairs.add("Made plain spaces of the no-break or full-width ones in " + path + ".");
        }
        text = JavaText.withPlainSpaces(text);
        add(new SourceFile(path, text.replaceAll("\r\n?", "\n")), item, decoded.encoding());
    }

    /** Java itself is ASCII, so one student's file in an unknown encoding need not stop a class's run. */
    private TextDecoder.Decoded decode(String path, byte[] saved) throws IOException {
        try {
            return decoder.decode(path, saved);
        } catch (IOException unknown) {
            TextDecoder.Decoded decoded = TextDecoder.FOR_ASCII.decode(path, saved);
            return new TextDecoder.Decoded(decoded.text(), decoded.encoding().map(any -> Submission.UNKNOWN_ENCODING));
        }
    }

    private void add(SourceFile source, Item item, Optional<String> encoding) throws PastLimit {
        javaBytes += source.text().length();
        if (found.size() == MOST_SOURCES || javaBytes > 2 * MOST_JAVA_BYTES) {
            throw new PastLimit("200 Java files, with 2 MB of code in all");
        }
        // No encoding changes what a program does, if all but its comments are ASCII.
        boolean matters = JavaText.withoutComments(source.text()).chars().anyMatch(symbol -> symbol > '~');
        found.add(new FoundSource(source, serial, item.modified(), matters ? encoding : Optional.empty()));
    }

    private byte[] read(Item item, int most) throws IOException, PastLimit {
        if (bytes > Archive.MOST_UNPACKED_BYTES) {
            throw new PastLimit("128 MB of sources and archives, once unpacked");
        }
        // Counted in advance, so that a file which turns out too large still counts.
        bytes += most;
        byte[] content = item.read(most);
        bytes -= most - content.length;
        return content;
    }
}
