package sudoku.kernel.help;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import sudoku.kernel.help.Documentation.Entry;

/**
 * Looks up the kit's classes and methods in its Javadoc. The pages on a notebook's own functions, and on the checks,
 * are in the kernel's jar.
 *
 * @param library the folder of the library's pages
 */
record JavadocPages(Path library) {
    private static final List<String> FOLDERS = List.of("sudoku/", "sudoku/draw/", "sudoku/fast/", "sudoku/logic/",
            "sudoku/methods/", "sudoku/puzzles/", "sudoku/referee/", "sudoku/kernel/", "sudoku/kernel/exercise/",
            "sudoku/kernel/lessons/", "sudoku/nonogram/", "sudoku/nonogram/solvers/", "csp/", "csp/algorithms/",
            "csp/problems/");
    /** What a page calls a constructor. */
    private static final String CONSTRUCTOR = "<init>";

    private static final Pattern PARAMETERS = Pattern.compile("\\(.*");
    private static final Pattern INNERMOST_TYPE_ARGUMENTS = Pattern.compile("<[^<>]*>");
    /** A class, and perhaps one of its members, in a signature as JShell writes it. */
    private static final Pattern CLASS_AND_MEMBER = Pattern.compile("(?<![\\w.])(?:(?:sudoku|csp)(?:\\.[a-z]+)*\\.)?"
            + "(?<type>[A-Z]\\w*(?:\\.[A-Z][a-z]\\w*)?)(?:\\.(?<member>\\w+))?(?<next>\\(|:|$)");
    /** What tells a student nothing in a signature: the usual modifiers and superclasses, and the kit's packages. */
    private static final Pattern CLUTTER =
            Pattern.compile("\\b(public|final) | extends (Object|Record)|\\b(sudoku|csp)(\\.[a-z]+)*\\.");

    /** What the pages say of a signature. That of a variable ends in its type, which is then what is looked up. */
    List<Entry> entriesOn(String signature) {
        String bare = PARAMETERS.matcher(signature).replaceFirst("(");
        // Twice, for a type such as Map<Cell, List<Unit>>.
        bare = INNERMOST_TYPE_ARGUMENTS.matcher(bare).replaceAll("");
        bare = INNERMOST_TYPE_ARGUMENTS.matcher(bare).replaceAll("");

        List<Entry> entries = new ArrayList<>();
        Matcher name = CLASS_AND_MEMBER.matcher(bare);
        while (name.find()) {
            for (Document page : pagesOn(name.group("type"))) {
                if (name.group("member") != null) {
                    entries.addAll(onMember(page, name.group("member")));
                } else if (name.group("next").equals("(")) {
                    // A constructor's own comment seldom says what its class is for, so the class comes first.
                    entries.addAll(onClass(page));
                    entries.addAll(onMember(page, CONSTRUCTOR));
                } else {
                    entries.addAll(onClass(page));
                }
            }
        }
        return entries;
    }

    private static List<Entry> onClass(Document page) {
        return page.select("section.class-description").stream().map(JavadocPages::entryOf).toList();
    }

    /** An entry for each overload. A section's id is its member's name, with the types of any parameters. */
    private static List<Entry> onMember(Document page, String member) {
        List<Entry> entries = new ArrayList<>();
        for (Element section : page.select("section.detail")) {
            if (StringUtils.substringBefore(section.id(), "(").equals(member)) {
                entries.add(entryOf(section));
            }
        }
        return entries;
    }

    private static Entry entryOf(Element section) {
        String signature = section.select(".member-signature, .type-signature").text().replace('\u00A0', ' ');
        StringJoiner text = new StringJoiner("\n");
        for (Element comment : section.select(".block")) {
            text.add(comment.wholeText().strip());
        }
        for (Element note : section.select("dl.notes > dd")) {
            boolean isOnAParameterOrException = note.text().contains(" - ");
            if (isOnAParameterOrException) {
                text.add(note.text());
            }
        }
        // Each line of a comment has kept the space after its star.
        String unindented = text.toString().replace("\n ", "\n");
        return new Entry(CLUTTER.matcher(signature).replaceAll(""), unindented);
    }

    /** JShell leaves out the package of an imported class, so every package is tried. */
    private List<Document> pagesOn(String type) {
        List<Document> pages = new ArrayList<>();
        for (String folder : FOLDERS) {
            try (InputStream page = openOrNull(folder + type + ".html")) {
                if (page != null) {
                    pages.add(Jsoup.parse(new String(page.readAllBytes(), StandardCharsets.UTF_8)));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return pages;
    }

    private InputStream openOrNull(String name) throws IOException {
        Path file = library.resolve(name);
        if (Files.exists(file)) {
            return Files.newInputStream(file);
        }
        return JavadocPages.class.getResourceAsStream("apidocs/" + name);
    }
}
