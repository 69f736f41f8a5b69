package sudoku.kernel.help;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.SourceCodeAnalysis;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * What Shift+Tab shows. JShell says what a name means, but has comments only for the JDK. Those of the kit come from
 * its Javadoc pages.
 *
 * @param library the folder of the library's Javadoc
 */
public record Documentation(Path library) {
    /** Where the library's Javadoc is, within the kernel's folder. */
    public static final String JAVADOC_FOLDER = "kit/library/apidocs";

    private static final int MOST_ENTRIES = 6;
    private static final List<String> FOLDERS = List.of("sudoku/", "sudoku/draw/", "sudoku/fast/", "sudoku/logic/",
            "sudoku/methods/", "sudoku/puzzles/", "sudoku/referee/", "sudoku/kernel/", "sudoku/kernel/exercise/",
            "sudoku/kernel/lessons/", "sudoku/nonogram/", "sudoku/nonogram/solvers/", "csp/",
            "csp/algorithms/", "csp/problems/");
    /** A class, and perhaps one of its members, in a signature as JShell writes it. */
    private static final Pattern SUBJECT = Pattern.compile(
            "(?<![\\w.])(?:(?:sudoku|csp)(?:\\.[a-z]+)*\\.)?([A-Z]\\w*(?:\\.[A-Z][a-z]\\w*)?)(?:\\.(\\w+))?(\\(|:|$)");

    /** A signature, and what it does. */
    public record Entry(String signature, String text) { }

    /** The entries on what JShell has found, with each overload once. */
    public List<Entry> on(List<SourceCodeAnalysis.Documentation> meanings) {
        return meanings.stream().flatMap(meaning -> {
            List<Entry> ours = meaning.javadoc() == null ? ofTheKit(meaning.signature()) : List.of();
            return !ours.isEmpty() ? ours.stream() : Stream.of(new Entry(meaning.signature(),
                    meaning.javadoc() == null ? "" : firstParagraphOf(meaning.javadoc())));
        }).distinct().limit(MOST_ENTRIES).toList();
    }

    /** A variable's signature ends in its type, which is then what to show. */
    private List<Entry> ofTheKit(String signature) {
        String subject = signature.replaceFirst("\\(.*", "(").replaceAll("<[^<>]*>", "").replaceAll("<[^<>]*>", "");
        return SUBJECT.matcher(subject).results().flatMap(name -> {
            String member = name.group(2) != null ? name.group(2) : name.group(3).equals("(") ? "<init>" : "";
            return FOLDERS.stream().flatMap(folder -> pageOf(folder + name.group(1) + ".html").stream())
                    .flatMap(page -> sectionsOn(member, page));
        }).map(Documentation::entryOf).toList();
    }

    /** A constructor's own comment seldom says what its class is for, so the class comes first. */
    private static Stream<Element> sectionsOn(String member, Document page) {
        return Stream.concat(page.select("section.class-description").stream()
                        .filter(any -> member.isEmpty() || member.equals("<init>")),
                page.select("section.detail").stream()
                        .filter(detail -> detail.id().replaceFirst("\\(.*", "").equals(member)));
    }

    /** Where Jupyter's server has the library's Javadoc. It serves whatever lies in a kernel's folder. */
    public static String javadocAddress() {
        String server = Objects.toString(System.getenv("JUPYTERHUB_SERVICE_PREFIX"), "/");
        return server + "kernelspecs/sudoku/" + JAVADOC_FOLDER + "/index.html";
    }

    private static Entry entryOf(Element section) {
        String signature = section.select(".member-signature, .type-signature").text();
        Stream<String> notes = section.select("dl.notes > dd").stream().map(Element::text)
                .filter(note -> note.contains(" - "));
        Stream<String> comment = section.select(".block").stream().map(block -> block.wholeText().strip());
        return new Entry(signature.replace('\u00A0', ' ')
                .replaceAll("\\b(public|final) | extends (Object|Record)|\\b(sudoku|csp)(\\.[a-z]+)*\\.", ""),
                Stream.concat(comment, notes).collect(Collectors.joining("\n")).replaceAll("\n ", "\n"));
    }

    private static String firstParagraphOf(String comment) {
        return Jsoup.parse(comment.split("<p>|\\n\\s*@", 2)[0].replaceAll("\\{@\\w+\\s+#?([^{}]*)}", "$1")).text();
    }

    private Optional<Document> pageOf(String name) {
        Path file = library.resolve(name);
        try (InputStream page = Files.exists(file) ? Files.newInputStream(file)
                : Documentation.class.getResourceAsStream("apidocs/" + name)) {
            return page == null ? Optional.empty() : Optional.of(Jsoup.parse(page, "UTF-8", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
