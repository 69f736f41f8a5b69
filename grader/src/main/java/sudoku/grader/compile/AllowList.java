package sudoku.grader.compile;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What of the JDK and the kit a solver may use. The rules are in {@code allow-list.txt}, beside this class. */
final class AllowList {
    private static final List<Rule> RULES = read();

    /**
     * A line of the list.
     *
     * @param member matched against {@code java.lang.System#exit(I)V}, or the start of that
     * @param refusal what to say if it matches; empty if that allows the use
     */
    private record Rule(Pattern member, Optional<String> refusal) { }

    private AllowList() {
    }

    /** Why a solver may not use this member of a class that is not its own; or nothing, if it may. */
    static Optional<String> objection(Use use) {
        if (use.owner().startsWith("[")) {
            return Optional.empty();
        }
        String member = use.ownerName() + "#" + use.name() + (use.descriptor().startsWith("(") ? "" : ":")
                + use.descriptor();
        String what = use.ownerName() + (use.name().equals("<init>") ? "" : "." + use.name());
        return RULES.stream().filter(rule -> rule.member().matcher(member).lookingAt()).findFirst().orElseThrow()
                .refusal().map(refusal -> what + " " + refusal);
    }

    private static List<Rule> read() {
        try (InputStream file = AllowList.class.getResourceAsStream("allow-list.txt")) {
            String text = new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .replaceAll("(?m)^#.*\n", "").replaceAll("\n +", "");
            return text.lines().filter(line -> !line.isBlank()).map(line -> line.split(" +", 3))
                    .map(words -> new Rule(Pattern.compile(words[1]),
                            words[0].equals("allow") ? Optional.empty() : Optional.of(words[2])))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
