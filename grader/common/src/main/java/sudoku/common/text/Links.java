package sudoku.common.text;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Finds what a page of Markdown links to or shows, whether in Markdown's own way or in HTML. */
public final class Links {
    private static final String ATTACHMENT = "attachment:";
    /** An address with a scheme, one on another host, one of a place on the same page, or an empty one. */
    private static final Pattern NOT_A_FILE = Pattern.compile("(?s)[a-zA-Z]+:.*|//.*|#.*|");
    private static final String QUERY_OR_FRAGMENT = "[?#].*";
    private static final String LONE_PERCENT_SIGN = "%(?!\\p{XDigit}{2})";

    private Links() {
    }

    /** The paths of the files, as they are on disk: without {@code %20} and the like. */
    public static List<String> toFilesIn(String markdown) {
        Set<String> paths = new LinkedHashSet<>();
        for (String address : addressesIn(markdown)) {
            if (!NOT_A_FILE.matcher(address).matches()) {
                String path = decoded(address.replaceFirst(QUERY_OR_FRAGMENT, ""));
                paths.add(TerminalText.of(path));
            }
        }
        return List.copyOf(paths);
    }

    /** Whether a notebook's cell with this text shows the attachment of this name. */
    public static boolean usesAttachment(String markdown, String name) {
        String wanted = decoded(ATTACHMENT + name);
        return addressesIn(markdown).stream().anyMatch(address -> decoded(address).equals(wanted));
    }

    private static List<String> addressesIn(String markdown) {
        Node page = Parser.builder().build().parse(markdown);
        String html = HtmlRenderer.builder().build().render(page);
        List<String> addresses = new ArrayList<>();
        for (Element element : Jsoup.parse(html).select("[src], [href]")) {
            String attribute = element.hasAttr("src") ? "src" : "href";
            addresses.add(element.attr(attribute).strip());
        }
        return addresses;
    }

    /** In a path, unlike a web form, a plus or a lone percent sign stands for itself. */
    private static String decoded(String address) {
        String escaped = address.replaceAll(LONE_PERCENT_SIGN, "%25").replace("+", "%2B");
        return URLDecoder.decode(escaped, StandardCharsets.UTF_8);
    }
}
