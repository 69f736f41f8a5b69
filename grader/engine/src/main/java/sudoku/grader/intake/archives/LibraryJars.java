package sudoku.grader.intake.archives;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Tells an upload's libraries from jars of sources. A library may be of any size, so none is unpacked to find out. */
public final class LibraryJars {
    private static final Pattern LIBRARY_FOLDER = Pattern.compile("(^|/)libs?/");
    /** In a zip, each file's name stands uncompressed at the end of a header of 30 bytes. */
    private static final Pattern SOURCE_HEADER =
            Pattern.compile("(?s)PK\\x03\\x04.{26}[^\\x00-\\x1F]{0,500}?\\.(?i:java|ipynb)");
    private static final int CHUNK_BYTES = 1_000_000;
    /** This much of a chunk is searched again with the next, since a header may lie across the two. */
    private static final int OVERLAP_BYTES = 1_000;
    private static final long MOST_BYTES_SEARCHED = 2_000_000_000;

    private long bytesSearched;

    /** Whether the jar, at this path within the upload, lies in {@code lib/} or has no sources. */
    public boolean isLibrary(Item jar, String path) throws IOException {
        return LIBRARY_FOLDER.matcher(path).find() || !hasSources(jar);
    }

    private boolean hasSources(Item jar) throws IOException {
        try (InputStream input = jar.open()) {
            String overlap = "";
            byte[] chunk = input.readNBytes(CHUNK_BYTES);
            while (chunk.length > 0) {
                bytesSearched += chunk.length;
                if (bytesSearched > MOST_BYTES_SEARCHED) {
                    throw new UnusableFileException(jar.name() + " is past the limit of 2 GB of jars");
                }
                // This encoding makes one character of each byte, so that a pattern can search the bytes.
                String text = overlap + new String(chunk, StandardCharsets.ISO_8859_1);
                if (SOURCE_HEADER.matcher(text).find()) {
                    return true;
                }
                overlap = text.substring(Math.max(0, text.length() - OVERLAP_BYTES));
                chunk = input.readNBytes(CHUNK_BYTES);
            }
        }
        return false;
    }
}
