package sudoku.grader.compile;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.grader.program.StudentApi;

/** What of the JDK and the kit a program may use. Most of the rules are in {@code allow-list.txt}, beside this. */
final class AllowList {
    private final List<Permission> permissions;

    /** What is done about a use. The list has these words in small letters. */
    enum Treatment { ALLOW, TIMING, UNREPEATABLE, REPLACE, REFUSE }

    /** What the list says of one use, with the sentence for a refusal. */
    record Decision(Treatment treatment, String explanation) {
        static final Decision ALLOWED = new Decision(Treatment.ALLOW, "");
    }

    /**
     * A line of the list.
     *
     * @param member matched against {@code java.lang.System#exit(I)V}, or the start of that
     */
    private record Permission(Treatment treatment, Pattern member, String words) { }

    /** What the assignment opens goes first, then the library's own rules, and then those on Java. */
    AllowList(StudentApi api) {
        String opened = api.opened().stream().map(AllowList::ruleOpening).collect(Collectors.joining());
        permissions = parse((opened + api.library().rules() + "\n" + rulesOnJava())
                .replace("{input}", api.contract().input()));
    }

    /** The decision on a member of a class that is not the solver's own. */
    Decision on(Use use) {
        if (use.owner().startsWith("[")) {
            return Decision.ALLOWED;
        }
        String member = use.ownerName() + "#" + use.name() + (use.descriptor().startsWith("(") ? "" : ":")
                + use.descriptor();
        Permission rule = permissions.stream().filter(each -> each.member().matcher(member).lookingAt()).findFirst()
                .orElseThrow();
        return new Decision(rule.treatment(),
                use.ownerName() + (use.name().equals("<init>") ? "" : "." + use.name()) + " " + rule.words());
    }

    /** The name is that of a package, a class with those within it, or a method. */
    private static String ruleOpening(String name) {
        return "allow " + name.replace(".", "[.$#]") + "([#(]|(\\.|\\$)[\\w$]+#)\n";
    }

    private static String rulesOnJava() {
        try (InputStream file = AllowList.class.getResourceAsStream("allow-list.txt")) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Permission> parse(String rules) {
        return rules.replaceAll("(?m)^#.*\n", "").replaceAll("\n +", "").lines().filter(line -> !line.isBlank())
                .map(line -> (line + " ").split(" ", 3))
                .map(words -> new Permission(Treatment.valueOf(words[0].toUpperCase(Locale.ROOT)),
                        Pattern.compile(words[1]), words[2].strip()))
                .toList();
    }
}
