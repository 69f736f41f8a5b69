package sudoku.common.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Turns a file's bytes into text, in the encoding that juniversalchardet finds. That can misjudge a short file, so any
 * file that is not read as UTF-8 is named.
 *
 * @param override the encoding to use for any file that the detector does not find to be Unicode
 * @param news takes a sentence for the person who runs the command
 */
public record TextDecoder(Optional<Charset> override, Consumer<String> news) {
    /** A decoder that overrides nothing, and tells nobody. */
    public static final TextDecoder SILENT = new TextDecoder(Optional.empty(), sentence -> { });
    /** A decoder for text of which only the ASCII matters. It takes any bytes. */
    public static final TextDecoder FOR_ASCII =
            new TextDecoder(Optional.of(StandardCharsets.ISO_8859_1), sentence -> { });

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /**
     * A file's text, without any byte order mark.
     *
     * @param encoding what it was read as; absent if that comes to the same as UTF-8
     */
    public record Decoded(String text, Optional<String> encoding) { }

    /** The text of a file on disk. */
    public String read(Path file) throws IOException {
        return textOf(file.toString(), Files.readAllBytes(file));
    }

    /** The text of the file that has this name and these bytes. */
    public String textOf(String name, byte[] bytes) throws IOException {
        Decoded decoded = decode(name, bytes);
        if (decoded.encoding().isPresent()) {
            tell(name, decoded.encoding().get());
        }
        return decoded.text();
    }

    /** Decodes a file's bytes, leaving it to the caller to {@link #tell} of the encoding. */
    public Decoded decode(String name, byte[] bytes) throws IOException {
        Charset charset = charsetOf(name, bytes);
        String text;
        try {
            text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw cannotTell(name);
        }
        boolean isUtf8 = text.equals(new String(bytes, StandardCharsets.UTF_8));
        Optional<String> encoding = isUtf8 ? Optional.empty() : Optional.of(charset.name());
        if (text.startsWith(BYTE_ORDER_MARK)) {
            text = text.substring(BYTE_ORDER_MARK.length());
        }
        return new Decoded(text, encoding);
    }

    /** The encoding of the file that has these bytes, or starts with them. */
    public Charset charsetOf(String name, byte[] bytes) throws IOException {
        if (bytes.length == 0) {
            return StandardCharsets.UTF_8;
        }
        // Null if the detector cannot tell.
        String found = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
        if ("US-ASCII".equals(found)) {
            // What starts as ASCII may go on as UTF-8.
            return StandardCharsets.UTF_8;
        }
        boolean isUnicode = found != null && found.startsWith("UTF-");
        if (override.isPresent() && !isUnicode) {
            return asOnWindows(override.get());
        }
        if (found == null || !Charset.isSupported(found)) {
            throw cannotTell(name);
        }
        return asOnWindows(Charset.forName(found));
    }

    /** Says that a file was not read as UTF-8. */
    public void tell(String name, String encoding) {
        String advice = override.isPresent() ? "" : " If that is wrong, name the right one with --encoding.";
        news.accept("Read " + name + " as " + encoding + "." + advice);
    }

    /** What Windows calls Shift_JIS has more characters, such as ① and 髙. Java has another name for it. */
    private static Charset asOnWindows(Charset charset) {
        return charset.name().equals("Shift_JIS") ? Charset.forName("windows-31j") : charset;
    }

    private static IOException cannotTell(String name) {
        return new IOException(name + " is in an encoding that we cannot tell. Save it as UTF-8, or name its encoding"
                + " with --encoding, such as windows-1252 or Shift_JIS");
    }
}
