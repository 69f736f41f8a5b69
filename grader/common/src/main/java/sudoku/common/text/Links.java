package sudoku.common.text;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Finds what a page of Markdown links to or shows, whether in Markdown's own way or in HTML. */
public final class Links {
    private static final String ATTACHMENT = "attachment:";

    private Links() {
    }

    /** The paths of the files, as they are on disk: without {@code %20} and the like. */
    public static List<String> toFilesIn(String markdown) {
        return addressesIn(markdown).stream().filter(address -> !address.matches("(?s)[a-zA-Z]+:.*|//.*|#.*|"))
                .map(address -> TerminalText.of(decoded(address.replaceFirst("[?#].*", "")))).distinct().toList();
    }

    /** Whether a notebook's cell with this text shows the attachment of this name. */
    public static boolean usesAttachment(String markdown, String name) {
        return addressesIn(markdown).stream().map(Links::decoded).anyMatch(decoded(ATTACHMENT + name)::equals);
    }

    private static List<String> addressesIn(String markdown) {
        String html = HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown));
        List<String> addresses = new ArrayList<>();
        for (Element element : Jsoup.parse(html).select("[src], [href]")) {
            addresses.add(element.attr(element.hasAttr("src") ? "src" : "href").strip());
        }
        return addresses;
    }

    /** In a path, unlike a web form, a plus or a lone percent sign stands for itself. */
    private static String decoded(String address) {
        String escaped = address.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
        return URLDecoder.decode(escaped, StandardCharsets.UTF_8);
    }
}
