package sudoku.grader.files;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Turns a file's bytes into text, in the encoding that ICU's detector finds. That can misjudge a short file, so any
 * file that is not read as UTF-8 is named.
 *
 * @param override the encoding to use for any file that the detector does not surely find to be Unicode
 * @param news takes a sentence for the person who runs the command
 */
public record TextDecoder(Optional<Charset> override, Consumer<String> news) {
    /** A decoder that overrides nothing, and tells nobody. */
    public static final TextDecoder SILENT = new TextDecoder(Optional.empty(), sentence -> { });

    /** ICU gives this confidence to well-formed UTF-8, and more to a byte order mark. */
    private static final int SURE = 80;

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
        decoded.encoding().ifPresent(encoding -> tell(name, encoding));
        return decoded.text();
    }

    /** Decodes a file's bytes, leaving it to the caller to {@link #tell} of the encoding. */
    public Decoded decode(String name, byte[] bytes) throws IOException {
        Optional<CharsetMatch> match = Optional.ofNullable(new CharsetDetector().setText(bytes).detect());
        boolean unicode = match.filter(found -> found.getName().startsWith("UTF-") && found.getConfidence() >= SURE)
                .isPresent();
        Charset charset = override.filter(any -> !unicode)
                .or(() -> match.map(CharsetMatch::getName).filter(Charset::isSupported).map(Charset::forName))
                .orElseThrow(() -> new IOException(name + " is not text in any encoding that we can tell"));
        String text = new String(bytes, charset);
        return new Decoded(text.replaceFirst("^\uFEFF", ""),
                Optional.of(charset.name()).filter(any -> !text.equals(new String(bytes, StandardCharsets.UTF_8))));
    }

    /** Says that a file was not read as UTF-8. */
    public void tell(String name, String encoding) {
        news.accept("Read " + name + " as " + encoding + "."
                + (override.isPresent() ? "" : " If that is wrong, name the right one with --encoding."));
    }
}
