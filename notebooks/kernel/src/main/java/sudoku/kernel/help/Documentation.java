package sudoku.kernel.help;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import jdk.jshell.SourceCodeAnalysis;
import org.jsoup.Jsoup;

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
    /** The next paragraph of a comment, or the first of its block tags. */
    private static final Pattern END_OF_A_PARAGRAPH = Pattern.compile("<p>|\\n\\s*@");
    /** A tag within a sentence, such as a link. The group is its words. */
    private static final Pattern INLINE_TAG = Pattern.compile("\\{@\\w+\\s+#?([^{}]*)}");

    /** A signature, and what it does. */
    public record Entry(String signature, String text) { }

    /** Where Jupyter's server has the library's Javadoc. It serves whatever lies in a kernel's folder. */
    public static String javadocAddress() {
        String server = Objects.toString(System.getenv("JUPYTERHUB_SERVICE_PREFIX"), "/");
        return server + "kernelspecs/sudoku/" + JAVADOC_FOLDER + "/index.html";
    }

    /** The entries on what JShell has found, with each overload once. */
    public List<Entry> on(List<SourceCodeAnalysis.Documentation> meanings) {
        Set<Entry> entries = new LinkedHashSet<>();
        for (SourceCodeAnalysis.Documentation meaning : meanings) {
            if (entries.size() < MOST_ENTRIES) {
                entries.addAll(entriesOn(meaning));
            }
        }
        return entries.stream().limit(MOST_ENTRIES).toList();
    }

    private List<Entry> entriesOn(SourceCodeAnalysis.Documentation meaning) {
        if (meaning.javadoc() != null) {
            return List.of(new Entry(meaning.signature(), firstParagraphOf(meaning.javadoc())));
        }
        List<Entry> ofTheKit = new JavadocPages(library).entriesOn(meaning.signature());
        return ofTheKit.isEmpty() ? List.of(new Entry(meaning.signature(), "")) : ofTheKit;
    }

    private static String firstParagraphOf(String comment) {
        String paragraph = END_OF_A_PARAGRAPH.split(comment, 2)[0];
        String html = INLINE_TAG.matcher(paragraph).replaceAll("$1");
        return Jsoup.parse(html).text();
    }
}
