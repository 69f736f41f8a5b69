package sudoku.grader.intake;

import java.io.IOException;
import sudoku.cells.code.SourceFile;
import sudoku.grader.intake.archives.Archive;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.intake.archives.TarReader;
import sudoku.grader.intake.archives.UnusableFileException;

/** Counts how much of one upload has been read, so that no upload can use up the grader's memory or time. */
final class UploadLimits {
    private static final int MOST_SOURCES = 200;
    private static final int MOST_CHARACTERS_OF_CODE = 2_000_000;

    private int items;
    private int sources;
    private long charactersOfCode;
    private long bytes;

    /** The upload as a whole is too large. The student reads the message. */
    static final class Exceeded extends Exception {
        private static final long serialVersionUID = 1L;

        Exceeded(String limit) {
            super("A submission may have at most " + limit + ".");
        }
    }

    void countFileOrFolder() throws Exceeded {
        items++;
        if (items > Archive.MOST_ENTRIES) {
            throw new Exceeded("20,000 files and folders");
        }
    }

    void countSource(SourceFile source) throws Exceeded {
        sources++;
        charactersOfCode += source.text().length();
        if (sources > MOST_SOURCES || charactersOfCode > MOST_CHARACTERS_OF_CODE) {
            throw new Exceeded("200 Java files, with 2 MB of code in all");
        }
    }

    /** Reads a file and counts its bytes. One that turns out too large or damaged counts as {@code mostBytes}. */
    byte[] read(Item file, int mostBytes) throws IOException, Exceeded {
        if (bytes > Archive.MOST_UNPACKED_BYTES) {
            throw new Exceeded("128 MB of sources and archives, once unpacked");
        }
        bytes += mostBytes;
        byte[] content = file.read(mostBytes);
        bytes -= mostBytes - content.length;
        return content;
    }

    /** Decompresses a tar that has been {@linkplain #read read}, and counts it at its full size instead. */
    byte[] decompressTar(String name, byte[] packed) throws UnusableFileException {
        // If this fails, the tar counts as the largest that is allowed.
        bytes += Archive.MOST_BYTES;
        byte[] tar = TarReader.decompress(name, packed);
        bytes -= Archive.MOST_BYTES;
        bytes += tar.length - packed.length;
        return tar;
    }
}
