package sudoku.grader.compile;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What of the JDK and the kit a solver may use. The rules are in {@code allow-list.txt}, beside this class. */
final class AllowList {
    private static final List<Rule> RULES = read();

    /** What is done about a use. The list has these words in small letters. */
    enum Action { ALLOW, CAVEAT, REPLACE, REFUSE }

    /** What the list says of one use, with the sentence for a caveat or a refusal. */
    record Ruling(Action action, String explanation) {
        static final Ruling ALLOWED = new Ruling(Action.ALLOW, "");
    }

    /**
     * A line of the list.
     *
     * @param member matched against {@code java.lang.System#exit(I)V}, or the start of that
     */
    private record Rule(Action action, Pattern member, String words) { }

    private AllowList() {
    }

    /** The ruling on a member of a class that is not the solver's own. */
    static Ruling on(Use use) {
        if (use.owner().startsWith("[")) {
            return Ruling.ALLOWED;
        }
        String member = use.ownerName() + "#" + use.name() + (use.descriptor().startsWith("(") ? "" : ":")
                + use.descriptor();
        Rule rule = RULES.stream().filter(each -> each.member().matcher(member).lookingAt()).findFirst().orElseThrow();
        return new Ruling(rule.action(),
                use.ownerName() + (use.name().equals("<init>") ? "" : "." + use.name()) + " " + rule.words());
    }

    private static List<Rule> read() {
        try (InputStream file = AllowList.class.getResourceAsStream("allow-list.txt")) {
            String text = new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .replaceAll("(?m)^#.*\n", "").replaceAll("\n +", "");
            return text.lines().filter(line -> !line.isBlank()).map(line -> (line + " ").split(" ", 3))
                    .map(words -> new Rule(Action.valueOf(words[0].toUpperCase(Locale.ROOT)),
                            Pattern.compile(words[1]), words[2].strip()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
